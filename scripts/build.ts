// Builds dist/: the command, the library and the two pages.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type InputOptions, type OutputOptions, type Plugin } from "rolldown";
import { buildAdminPage } from "../packages/admin/build-admin-page.js";
import { buildPage } from "../packages/web/build-page.js";
import { buildLibrary } from "./build-library.js";
import { failOnMissingImport, MANIFEST, UNBUNDLED } from "./bundling.js";
import { ROOT } from "./set-up/steps.js";

// Entries and chunks lie side by side, so `new URL("./x-worker.js", import.meta.url)` finds a worker.
const ENTRIES = [
  "packages/cli/src/ladders.ts",
  "packages/cli/src/demo/player-worker.ts",
  "services/board-service/src/board-worker.ts",
];
const PACKAGE_FOLDER = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const EMPTY_MODULE = "\0empty";

const LINK_TO_PROGRAM: Plugin = {
  name: "link-to-program",
  resolveId: (path) => (path === "./program.js" ? { id: "./program.cjs", external: true } : null),
};

/** prom-client would have every service load OpenTelemetry's API at its start, for exemplars, which we don't turn on. */
const NO_EXEMPLARS: Plugin = {
  name: "no-exemplars",
  resolveId: (path, importer) =>
    path === "@opentelemetry/api" && importer?.includes("/prom-client/") ? EMPTY_MODULE : null,
  load: (id) => (id === EMPTY_MODULE ? "module.exports = {};" : null),
};

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
// What tests/stack/code-cache.cjs has compiled of the last build.
rmSync(join(ROOT, "node_modules/.cache/ladders-code"), { recursive: true, force: true });
await buildCommand();
await buildLibrary();
await buildPage(join(ROOT, "dist/web"));
await buildAdminPage(join(ROOT, "dist/admin"));

/** Loading packages file by file would take most of each start, so the command's bundle includes them. */
async function buildCommand(): Promise<void> {
  const options: InputOptions = {
    cwd: ROOT,
    onLog: failOnMissingImport,
    platform: "node",
    external: UNBUNDLED,
    // Only from a package's ES modules can unused code be dropped.
    resolve: { mainFields: ["module", "main"] },
    transform: { target: "node20", define: { LADDERS_VERSION: JSON.stringify(MANIFEST.version) } },
  };
  const output: OutputOptions = { dir: "dist", comments: { jsdoc: false, annotation: false } };

  // The commands and services are CommonJS, since only for that can Node 20 reuse compiled code, as the tests do.
  const program = await build({
    ...options,
    input: "packages/cli/src/program.ts",
    plugins: [NO_EXEMPLARS],
    output: {
      ...output,
      format: "cjs",
      strict: true,
      // Reused code has no `import()`.
      dynamicImportInCjs: false,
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
