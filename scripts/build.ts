// Bundles the workspace's own code into dist/. The root manifest's `dependencies` stay outside the bundle.
import { readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildPage } from "../packages/web/build-page.js";
import { buildLibrary } from "./build-library.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const manifest: { version: string; dependencies: Record<string, string> } = JSON.parse(
  readFileSync(`${root}/package.json`, "utf8"),
);

rmSync(`${root}/dist`, { recursive: true, force: true });

await build({
  absWorkingDir: root,
  // Entries and chunks lie side by side, so `new URL("./x-worker.js", import.meta.url)` finds a worker.
  entryPoints: [
    "packages/cli/src/ladders.ts",
    "packages/*/src/**/*-worker.ts",
    "services/*/src/**/*-worker.ts",
  ],
  entryNames: "[name]",
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(manifest.dependencies),
  define: { LADDERS_VERSION: JSON.stringify(manifest.version) },
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
  logLevel: "warning",
  logOverride: { "empty-glob": "silent" },
});

await buildLibrary(root, Object.keys(manifest.dependencies));

await buildPage(`${root}/dist/web`);
