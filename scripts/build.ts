// Builds dist/: the command, the library and the page.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { build, type InputOptions, type OutputOptions, type Plugin } from "rolldown";
import { NEWER_REQUEST_FIELDS } from "../packages/contracts/src/generated/newer-request-fields.js";
import { buildPage } from "../packages/web/build-page.js";
import { ROOT } from "./set-up/steps.js";

const manifest: { version: string; dependencies: Record<string, string> } = JSON.parse(
  readFileSync(join(ROOT, "package.json"), "utf8"),
);

// Entries and chunks lie side by side, so `new URL("./x-worker.js", import.meta.url)` finds a worker.
const ENTRIES = [
  "packages/cli/src/ladders.ts",
  "packages/cli/src/demo/player-worker.ts",
  "services/board-service/src/board-worker.ts",
];
// These load files that lie beside them: a proto, and a native module.
const UNBUNDLED = ["grpc-health-check", "msgpackr"];
const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

const LINK_TO_PROGRAM: Plugin = {
  name: "link-to-program",
  resolveId: (path) => (path === "./program.js" ? { id: "./program.cjs", external: true } : null),
};

// By default it would be left for run time to find.
const failOnMissingImport: InputOptions["onLog"] = (level, log, report) =>
  report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log);

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
// What tests/stack/code-cache.cjs has compiled of the last build.
rmSync(join(ROOT, "node_modules/.cache/ladders-code"), { recursive: true, force: true });
await buildCommand();
await buildLibrary();
await buildPage(join(ROOT, "dist/web"));

/** Loading packages file by file would take most of each start, so the command's bundle includes them. */
async function buildCommand(): Promise<void> {
  const options: InputOptions = {
    cwd: ROOT,
    onLog: failOnMissingImport,
    platform: "node",
    external: UNBUNDLED,
    // Only from a package's ES modules can unused code be dropped.
    resolve: { mainFields: ["module", "main"] },
    transform: { target: "node20", define: { LADDERS_VERSION: JSON.stringify(manifest.version) } },
  };
  const output: OutputOptions = { dir: "dist", comments: { jsdoc: false, annotation: false } };

  // The commands and services are CommonJS, since only for that can Node 20 reuse compiled code, as the tests do.
  const program = await build({
    ...options,
    input: "packages/cli/src/program.ts",
    output: {
      ...output,
      format: "cjs",
      strict: true,
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
    },
  });
  const entries = await build({ ...options, input: ENTRIES, plugins: [LINK_TO_PROGRAM], output });
  chmodSync(join(ROOT, "dist/ladders.js"), 0o755);

  const chunks = [...program.output, ...entries.output].filter((file) => file.type === "chunk");
  writeFileSync(
    join(ROOT, "dist/bundled-packages.txt"),
    describePackages(chunks.flatMap((chunk) => chunk.moduleIds)),
  );
}

/** The name, version and licence of each package that these files come from. */
function describePackages(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));

  const descriptions = [...folders].map((folder) => {
    const read = (name: string) => readFileSync(join(folder, name), "utf8");
    const { name, version, license } = JSON.parse(read("package.json"));
    const notices = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [`== ${name}@${version} (${license})`, ...notices.map(read)].join("\n\n");
  });
  return descriptions.sort().join("\n\n");
}

/** Builds what the package exports: code in dist/lib, and its types in dist/types. */
async function buildLibrary(): Promise<void> {
  // Apart from the command's bundle, because these entries also go to browsers and share their packages with users.
  await build({
    cwd: join(ROOT, "packages/public/src"),
    input: ["client.ts", "client-web.ts", "rules.ts"],
    onLog: failOnMissingImport,
    platform: "neutral",
    external: [/^node:/, ...Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`))],
    transform: { target: "es2023" },
    output: { dir: join(ROOT, "dist/lib") },
  });

  const project = join(ROOT, "packages/public/tsconfig.types.json");
  execFileSync(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), "--project", project], {
    stdio: "inherit",
  });
  relinkTypes(JSON.parse(readFileSync(project, "utf8")).compilerOptions.paths);
  makeNewerFieldsOptional();
}

/** Only in the published types, so that a released program's requests compile and our own code can't forget a field. */
function makeNewerFieldsOptional(): void {
  for (const { file, message, field } of NEWER_REQUEST_FIELDS) {
    const path = join(ROOT, "dist/types/contracts/src/generated", `${file}.d.ts`);
    const declaration = new RegExp(`^(export interface ${message} \\{\\n(?: .*\\n)*? {4}${field})\\??:`, "m");
    const text = readFileSync(path, "utf8");
    if (!declaration.test(text)) throw new Error(`can't find ${message}.${field} in ${path}`);
    writeFileSync(path, text.replace(declaration, "$1?:"));
  }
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
