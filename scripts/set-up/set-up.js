// Everything in this folder runs before anything is installed, so it is plain JavaScript with no dependencies.
import { buildIfStale } from "./build-if-stale.js";
import { installIfStale } from "./install-if-stale.js";

export const IS_UNDER_PNPM = process.env.npm_config_user_agent?.startsWith("pnpm/") === true;

/** Takes a bare clone to a current dist/, skipping whatever is done already. */
export function setUp() {
  checkNode();
  installIfStale();
  buildIfStale();
}

/** The arguments of this script. npm drops the `--` that introduces them, and pnpm doesn't. */
export function scriptArguments() {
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
