// Everything in this folder runs before anything is installed, so it is plain JavaScript with no dependencies.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, runStep, unlessCurrent } from "./steps.js";

export const IS_UNDER_PNPM = process.env.npm_config_user_agent?.startsWith("pnpm/") === true;

const INSTALL_INPUTS = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"];
const BUILD_INPUTS = [
  "package.json",
  "pnpm-lock.yaml",
  "tsconfig.base.json",
  "packages",
  "services",
  "scripts",
];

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

/** Takes a bare clone to a current dist/, skipping whatever is done already. */
export function setUp() {
  checkNode();
  installIfStale();
  buildIfStale();
}

/**
 * Sets up, then runs a program in this process, so that signals and exit codes need no passing on.
 *
 * @param {string} path From the repository's root.
 * @param {string[]} firstArguments What the program gets before this script's own arguments.
 */
export async function setUpAndRun(path, ...firstArguments) {
  setUp();

  if (path.endsWith(".ts")) (await import("tsx/esm/api")).register();
  process.argv.splice(2, process.argv.length, ...firstArguments, ...scriptArguments());
  await import(pathToFileURL(join(ROOT, path)).href);
}

/** The arguments of this script. npm drops the `--` that introduces them, and pnpm doesn't. */
function scriptArguments() {
  const args = process.argv.slice(2);
  const separator = IS_UNDER_PNPM ? args.indexOf("--") : -1;
  return args.filter((_, index) => index !== separator);
}

/** The build tools load ES modules with `require`, which came in 20.19 and 22.12. */
function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;

  console.error(`Ladders needs Node 20.19, 22.12 or a later release, and this is ${process.versions.node}.`);
  process.exit(1);
}

function installIfStale() {
  unlessCurrent("node_modules/.installed-from", INSTALL_INPUTS, () => {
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

export function buildIfStale() {
  unlessCurrent("dist/.built-from", BUILD_INPUTS, () => {
    runStep("Building", [process.execPath, "--import", "tsx", "scripts/build.ts"]);
  });
}
