import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, unlessCurrent } from "./fingerprint.js";
import { runStep } from "./run-step.js";

const INPUTS = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"];

const INSTALL = [
  "install",
  "--frozen-lockfile",
  // The build tools are needed whatever NODE_ENV says.
  "--prod=false",
  // No dependency needs its script, and this package's own would come back here.
  "--ignore-scripts",
  "--config.confirm-modules-purge=false",
  "--config.update-notifier=false",
];

// npm hands its flags down as variables. These were meant for the outer command, as in `npm install --global`.
const OUTER_FLAGS = /^npm_config_(global|location|prefix|omit|dry_run|json|loglevel|reporter|call|package)$/i;

export function installIfStale() {
  unlessCurrent("node_modules/.installed-from", INPUTS, () => {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name)));
    runStep("Installing dependencies", [...pinnedPnpm(env), ...INSTALL], env);
  });
}

/** @param {NodeJS.ProcessEnv} env */
function pinnedPnpm(env) {
  /** @type {{ packageManager: string }} */
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

  const { stdout } = spawnSync("pnpm", ["--version"], { cwd: ROOT, env, encoding: "utf8" });
  return `pnpm@${stdout?.trim()}` === packageManager ? ["pnpm"] : ["npx", "--yes", packageManager];
}
