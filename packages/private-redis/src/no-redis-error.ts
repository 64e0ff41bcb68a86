import { type Environment, findProgram } from "./find-program.js";
import { MIN_REDIS_MAJOR } from "./version-fault.js";

const INSTALL_COMMANDS = Object.entries({
  brew: "brew install redis",
  "apt-get": "sudo apt-get install redis-server",
  dnf: "sudo dnf install valkey",
  pacman: "sudo pacman -S valkey",
  zypper: "sudo zypper install valkey",
  apk: "sudo apk add redis",
  pkg: "sudo pkg install redis",
});

/** Says what was tried, and the command that installs Redis on this system. */
export class NoRedisError extends Error {
  override readonly name = "NoRedisError";

  constructor(faults: readonly string[], env: Environment) {
    super(
      [
        `found no Redis ${MIN_REDIS_MAJOR} or newer to run.`,
        ...faults.map((fault) => `  ${fault}`),
        `Install one${installHint(env)}, or set LADDERS_REDIS_URL to a Redis that is running.`,
      ].join("\n"),
    );
  }
}

function installHint(env: Environment): string {
  const [, command] = INSTALL_COMMANDS.find(([manager]) => findProgram(manager, env)) ?? [];
  if (command) return ` with \`${command}\``;
  return process.platform === "darwin" ? " with Homebrew's `brew install redis`" : "";
}
