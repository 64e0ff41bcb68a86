import { fileURLToPath } from "node:url";
import { build } from "vite";

const pathOf = (name: string) => fileURLToPath(new URL(name, import.meta.url));

export async function buildAdminPage(outDir: string): Promise<void> {
  await build({
    root: pathOf("."),
    configFile: false,
    base: "./",
    logLevel: "warn",
    build: {
      outDir,
      emptyOutDir: true,
      // Its documents are served beside the customers' page, so that both find the API by the same relative address.
      assetsDir: "admin/assets",
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      modulePreload: false,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        input: [pathOf("admin.html"), pathOf("admin-preview.html")],
        checks: { ineffectiveDynamicImport: false },
      },
    },
  });
}
