// Builds dist/lib: what `ladders` exports, with its types. The folder is also a package by itself, `ladders-client`.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { build } from "rolldown";
import { failOnMissingImport, MANIFEST, UNBUNDLED } from "./bundling.js";
import { ROOT } from "./set-up/steps.js";

const SOURCE = join(ROOT, "packages/public");
const LIBRARY = join(ROOT, "dist/lib");
const TYPES = join(LIBRARY, "types");

/** The files of packages/public/src, by their names among `ladders-client`'s exports. */
const ENTRIES = { ".": "client", "./web": "client-web", "./rules": "rules" };

const DEPENDENCIES = Object.entries(MANIFEST.dependencies).filter(([name]) => !UNBUNDLED.includes(name));

export async function buildLibrary(): Promise<void> {
  // Apart from the command's bundle, because these entries also go to browsers and share their packages with users.
  await build({
    cwd: join(SOURCE, "src"),
    input: Object.values(ENTRIES).map((name) => `${name}.ts`),
    onLog: failOnMissingImport,
    platform: "neutral",
    external: [/^node:/, ...DEPENDENCIES.map(([name]) => new RegExp(`^${name}(/|$)`))],
    transform: { target: "es2023" },
    output: { dir: LIBRARY },
  });

  const project = join(SOURCE, "tsconfig.types.json");
  execFileSync(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), "--project", project], {
    stdio: "inherit",
  });
  relinkTypes(JSON.parse(readFileSync(project, "utf8")).compilerOptions.paths);

  writeFileSync(join(LIBRARY, "package.json"), `${JSON.stringify(clientManifest(), null, 2)}\n`);
  cpSync(join(SOURCE, "README.md"), join(LIBRARY, "README.md"));
}

function clientManifest() {
  const exports = Object.entries(ENTRIES).map(([path, name]) => [
    path,
    { types: `./types/public/src/${name}.d.ts`, default: `./${name}.js` },
  ]);

  return {
    name: "ladders-client",
    version: MANIFEST.version,
    description: "The typed client of a Ladders server, for Node and browsers",
    type: "module",
    sideEffects: false,
    engines: MANIFEST.engines,
    exports: { ...Object.fromEntries(exports), "./package.json": "./package.json" },
    dependencies: Object.fromEntries(DEPENDENCIES),
  };
}

/** Turns the names of workspace packages, which exist only in a clone, into relative paths. */
function relinkTypes(sources: Record<string, string[]>): void {
  const files = readdirSync(TYPES, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".d.ts"),
  );

  for (const file of files.map((name) => join(TYPES, name))) {
    const text = readFileSync(file, "utf8").replaceAll(/"(@ladders\/[\w/-]+)"/g, (_, name: string) => {
      const [source] = sources[name] ?? [];
      if (!source) throw new Error(`add ${name} to the paths of packages/public/tsconfig.types.json`);

      const target = resolve(TYPES, "public", source).replace(/\.ts$/, ".js");
      return JSON.stringify(`./${relative(dirname(file), target).replaceAll(sep, "/")}`);
    });
    writeFileSync(file, text);
  }
}
