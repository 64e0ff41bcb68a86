import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { IntlMessageFormat } from "intl-messageformat";
import { build, type Plugin } from "vite";

const ROOT = fileURLToPath(new URL(".", import.meta.url));

const PARSER = "@formatjs/icu-messageformat-parser";
const JSON_METHOD = /^ {2}(?:fromJSON|toJSON)\(.*?^ {2}\},\n/gms;
const RPC = /^ {4}(\w+): \{\n {6}name: ".*?^ {4}\},\n/gms;

/**
 * What the page starts on comes in one file, which compresses better than a dozen. `main.tsx` stays out, since it
 * waits at its top level for files that may import this one.
 */
const START = {
  name: "start",
  tags: ["$initial" as const],
  test: (id: string) => !/main\.tsx$|index\.html$/.test(id),
};

/**
 * A bundler can't drop an object's unused members, and the contracts would be half of the script. The page speaks
 * binary protobuf, so JSON goes. So does each RPC that neither it nor the client names, and with it its messages.
 */
function trimContracts(): Plugin {
  const names = new Set([join(ROOT, "src"), join(ROOT, "../client/src")].flatMap(membersNamedIn));

  return {
    name: "trim-contracts",
    enforce: "pre",
    transform: {
      filter: { id: /\/contracts\/src\/generated\// },
      handler: (code) =>
        code.replace(JSON_METHOD, "").replace(RPC, (rpc, name) => (names.has(name) ? rpc : "")),
    },
  };
}

function membersNamedIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .flatMap((path) => readFileSync(join(folder, path), "utf8").match(/(?<=\.)\w+/g) ?? []);
}

/** Messages are parsed here, so that a malformed one fails the build, and the page needs no parser. */
const parseCatalogues: Plugin = {
  name: "parse-catalogues",
  config: () => ({
    resolve: { alias: [{ find: RegExp(`^${PARSER}$`), replacement: `${PARSER}/no-parser.js` }] },
  }),
  load: {
    filter: { id: /\/language\/catalogues\// },
    async handler(path) {
      const catalogue: Record<string, string> = (await import(pathToFileURL(path).href)).default;
      const parsed = Object.entries(catalogue).map(([key, text]) => [
        key,
        new IntlMessageFormat(text).getAst(),
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(parsed))}`;
    },
  },
};

export async function buildPage(outDir: string): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    // Relative links let a proxy serve the page under any path.
    base: "./",
    logLevel: "warn",
    plugins: [trimContracts(), parseCatalogues],
    build: {
      outDir,
      emptyOutDir: true,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      modulePreload: false,
      rolldownOptions: {
        output: { codeSplitting: { groups: [START] } },
        checks: { ineffectiveDynamicImport: false },
      },
    },
  });
}
