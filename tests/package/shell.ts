import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { type Environment, neutralEnv } from "../stack/ladders-process.js";

const NOT_ON_A_FRESH_MACHINE = ["pnpm", "redis-server", "valkey-server", "tsx"];

/** Questions to the registry that change nothing of what is installed. */
const NO_SIDE_TRIPS = {
  npm_config_audit: "false",
  npm_config_update_notifier: "false",
};

/** A user's shell: nothing that the npm script running these tests has added, and as little else as will do. */
function userEnv(): Environment {
  const inherited = Object.entries(neutralEnv()).filter(
    ([name]) => !/^(npm_|pnpm_|VITEST|NODE_(ENV|PATH)$|INIT_CWD$)/.test(name),
  );
  const hasAny = (folder: string, programs: string[]) =>
    programs.some((name) => existsSync(join(folder, name)));
  const folders = String(process.env.PATH)
    .split(delimiter)
    .filter((folder) => hasAny(folder, ["node", "npm", "git"]) || !hasAny(folder, NOT_ON_A_FRESH_MACHINE));

  return { ...Object.fromEntries(inherited), ...NO_SIDE_TRIPS, PATH: folders.join(delimiter) };
}

/** Runs a command as a user would, and fails, with all its output, unless it succeeds. */
export async function run([program, ...args]: readonly string[], cwd: string, env: Environment = {}) {
  try {
    return await promisify(execFile)(program, args, { cwd, env: { ...userEnv(), ...env } });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}
