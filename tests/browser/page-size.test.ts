import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const ASSETS = new URL("../../dist/web/assets/", import.meta.url);

// solo.test.ts has the limit for what a solo campaign's screen loads.
test("the page has under 280 KB of script in all, gzipped", () => {
  const scripts = readdirSync(ASSETS).filter((name) => name.endsWith(".js"));
  const sizes = scripts.map((name) => gzipSync(readFileSync(new URL(name, ASSETS))).length);

  expect(sizes.reduce((sum, bytes) => sum + bytes)).toBeLessThan(280_000);
});
