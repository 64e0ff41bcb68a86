import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const ASSETS = new URL("../../dist/web/assets/", import.meta.url);

test("all the page's script comes to under 150 KB, gzipped", () => {
  const scripts = readdirSync(ASSETS).filter((name) => name.endsWith(".js"));
  const bytes = scripts.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, ASSETS))).length, 0);

  expect(scripts).not.toEqual([]);
  expect(bytes).toBeLessThan(150_000);
});
