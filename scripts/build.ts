// Bundles the workspace's own code into dist/. The root manifest's `dependencies` stay outside the bundle.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { build } from "esbuild";
import { buildPage } from "../packages/web/build-page.js";
import { ROOT } from "./set-up/steps.js";

const manifest: { version: string; dependencies: Record<string, string> } = JSON.parse(
  readFileSync(join(ROOT, "package.json"), "utf8"),
);
const external = Object.keys(manifest.dependencies);

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
await buildCommand();
await buildLibrary();
await buildPage(join(ROOT, "dist/web"));

async function buildCommand(): Promise<void> {
  await build({
    absWorkingDir: ROOT,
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
    external,
    define: { LADDERS_VERSION: JSON.stringify(manifest.version) },
    // Bundled CommonJS packages call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
    },
    logLevel: "warning",
    logOverride: { "empty-glob": "silent" },
  });
}

/** Builds what the package exports: code in dist/lib, and its types in dist/types. */
async function buildLibrary(): Promise<void> {
  // Apart from the command's bundle, because these entries also go to browsers.
  await build({
    absWorkingDir: join(ROOT, "packages/public/src"),
    entryPoints: ["client.ts", "client-web.ts", "rules.ts"],
    outdir: join(ROOT, "dist/lib"),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "neutral",
    target: "es2023",
    external: [...external, "node:*"],
    logLevel: "warning",
  });

  const project = join(ROOT, "packages/public/tsconfig.types.json");
  execFileSync(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), "--project", project], {
    stdio: "inherit",
  });
  relinkTypes(JSON.parse(readFileSync(project, "utf8")).compilerOptions.paths);
}

/** Turns the names of workspace packages, which exist only in a clone, into relative paths. */
function relinkTypes(sources: Record<string, string[]>): void {
  const types = join(ROOT, "dist/types");
  const files = readdirSync(types, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".d.ts"),
  );

  for (const file of files.map((name) => join(types, name))) {
    const text = readFileSync(file, "utf8").replaceAll(/"(@ladders\/[\w/-]+)"/g, (_, name: string) => {
      const [source] = sources[name] ?? [];
      if (!source) throw new Error(`add ${name} to the paths of packages/public/tsconfig.types.json`);

      const target = resolve(types, "public", source).replace(/\.ts$/, ".js");
      return JSON.stringify(`./${relative(dirname(file), target).replaceAll(sep, "/")}`);
    });
    writeFileSync(file, text);
  }
}
