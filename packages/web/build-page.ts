import { fileURLToPath } from "node:url";
import { build } from "vite";

export async function buildPage(outDir: string): Promise<void> {
  await build({
    root: fileURLToPath(new URL(".", import.meta.url)),
    configFile: false,
    // Relative links let a proxy serve the page under any path.
    base: "./",
    logLevel: "warn",
    // The content security policy allows no data: URLs.
    build: { outDir, emptyOutDir: true, assetsInlineLimit: 0, modulePreload: false },
  });
}
