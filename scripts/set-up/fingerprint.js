import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const NOT_SOURCE = /^(?:\..*|node_modules|dist|testing|.*\.test\.tsx?)$/;

/**
 * Does `work` unless it has been done for the same inputs.
 *
 * @param {string} stamp A file among the work's results, so that it goes when they do.
 * @param {readonly string[]} inputs Files and folders.
 * @param {() => void} work
 */
export function unlessCurrent(stamp, inputs, work) {
  const stampFile = join(ROOT, stamp);
  const current = fingerprint(inputs);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === current) return;

  rmSync(stampFile, { force: true });
  work();
  writeFileSync(stampFile, current);
}

/** @param {readonly string[]} inputs */
function fingerprint(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(sourceFiles)) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function sourceFiles(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];

  const names = readdirSync(join(ROOT, path)).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => sourceFiles(join(path, name)));
}
