import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { build } from "esbuild";

/** Builds what the package exports: code in dist/lib, and its types in dist/types. */
export async function buildLibrary(root: string, external: string[]): Promise<void> {
  // Apart from the command's bundle, because these entries also go to browsers.
  await build({
    absWorkingDir: join(root, "packages/public/src"),
    entryPoints: ["client.ts", "client-web.ts", "rules.ts"],
    outdir: join(root, "dist/lib"),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "neutral",
    target: "es2023",
    external: [...external, "node:*"],
    logLevel: "warning",
  });

  const project = join(root, "packages/public/tsconfig.types.json");
  execFileSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "--project", project], {
    stdio: "inherit",
  });
  relinkTypes(root, JSON.parse(readFileSync(project, "utf8")).compilerOptions.paths);
}

/** Turns the names of workspace packages, which exist only in a clone, into relative paths. */
function relinkTypes(root: string, sources: Record<string, string[]>): void {
  const types = join(root, "dist/types");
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
