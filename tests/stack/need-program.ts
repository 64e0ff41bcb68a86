import { findProgram } from "@ladders/private-redis";

/**
 * The path of the first of these programs on PATH, for `describe.skipIf(!path)`. A missing program skips its tests
 * with a notice, except in CI, where it fails them.
 */
export function needProgram(name: string, ...otherNames: string[]): string | undefined {
  const path = [name, ...otherNames].map((each) => findProgram(each)).find(Boolean);
  if (path) return path;
  if (process.env.CI === "true") throw new Error(`${name} isn't on PATH, and CI skips no tests`);

  process.stderr.write(`Skipping the tests that need ${name}, which isn't on PATH.\n`);
  return undefined;
}
