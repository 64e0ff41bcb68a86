// How a step of the set-up is run, and skipped when its inputs haven't changed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const NOT_SOURCE = /^(?:\..*|node_modules|dist|testing|.*\.test\.tsx?)$/;
const STDERR = 2;

/**
 * Runs one step of the set-up, and ends this process if it fails. All its output goes to stderr, so that the
 * command that follows can be piped, and it reads none of that command's input.
 *
 * @param {string} title
 * @param {readonly string[]} command
 * @param {NodeJS.ProcessEnv} env
 */
export function runStep(title, [program = "", ...args], env = process.env) {
  console.error(`${title}...`);
  const { status, error } = spawnSync(program, args, { cwd: ROOT, env, stdio: ["ignore", STDERR, STDERR] });
  if (status === 0) return;

  console.error(`${title} failed${error ? `: ${error.message}` : "."}`);
  process.exit(1);
}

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
