import { spawnSync } from "node:child_process";
import { ROOT } from "./fingerprint.js";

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
