import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const PAGE = new URL("../../dist/web/", import.meta.url);

const gzippedBytes = (paths) =>
  paths.reduce((sum, path) => sum + gzipSync(readFileSync(new URL(path, PAGE))).length, 0);

test("the page starts on under 150 KB of script, gzipped, and has under 250 KB in all", () => {
  const scripts = readdirSync(PAGE, { recursive: true }).filter((path) => path.endsWith(".js"));
  const first = readFileSync(new URL("index.html", PAGE), "utf8").match(/assets\/[\w-]+\.js/g);

  expect(gzippedBytes(withImports(first))).toBeLessThan(150_000);
  expect(gzippedBytes(scripts)).toBeLessThan(250_000);
});

/** These scripts, and those that they can't start without. */
function withImports(paths) {
  const found = new Set(paths);
  for (const path of found) {
    const code = readFileSync(new URL(path, PAGE), "utf8");
    for (const [, name] of code.matchAll(/(?:from|import)\s*"\.\/([\w-]+\.js)"/g))
      found.add(`assets/${name}`);
  }
  return [...found];
}
