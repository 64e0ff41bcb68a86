import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";

const JSON_METHOD = /^ {2}(?:fromJSON|toJSON)\(.*?^ {2}\},\n/gms;

/** The page speaks binary protobuf. A bundler can't drop an object's unused methods, and these are a sixth of the script. */
const withoutProtoJson: Plugin = {
  name: "without-proto-json",
  enforce: "pre",
  transform: {
    filter: { id: /\/contracts\/src\/generated\// },
    handler: (code) => code.replace(JSON_METHOD, ""),
  },
};

export async function buildPage(outDir: string): Promise<void> {
  await build({
    root: fileURLToPath(new URL(".", import.meta.url)),
    configFile: false,
    // Relative links let a proxy serve the page under any path.
    base: "./",
    logLevel: "warn",
    plugins: [withoutProtoJson],
    // The content security policy allows no data: URLs.
    build: { outDir, emptyOutDir: true, assetsInlineLimit: 0, modulePreload: false },
  });
}
