import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fetchRedis } from "./fetch-redis.js";
import { type Environment, findProgram, isProgram } from "./programs.js";
import { MIN_REDIS_MAJOR, versionProblem } from "./redis-version.js";

const INSTALL_COMMANDS = Object.entries({
  brew: "brew install redis",
  "apt-get": "sudo apt-get install redis-server",
  dnf: "sudo dnf install valkey",
  pacman: "sudo pacman -S valkey",
  zypper: "sudo zypper install valkey",
  apk: "sudo apk add redis",
  pkg: "sudo pkg install redis",
});

export interface SearchOptions {
  /** Gives PATH and the cache folder. Default: this process's. */
  readonly env?: Environment | undefined;
  /** Gives up a search or a start that is under way. */
  readonly signal?: AbortSignal | undefined;
}

/**
 * The path of a program that takes redis-server's arguments: one on PATH, or else a copy in the user's cache folder,
 * which is fetched the first time.
 */
export async function findRedisServer({ env = process.env, signal }: SearchOptions = {}): Promise<string> {
  const cache = resolve(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "ladders", "redis");
  const problems: string[] = [];

  const candidates = [
    findProgram("redis-server", env),
    findProgram("valkey-server", env),
    [join(cache, "redis-server")].find(isProgram),
  ];
  for (const program of candidates.filter((path) => path !== undefined)) {
    const problem = await versionProblem(program);
    if (!problem) return program;
    problems.push(`${program} ${problem}`);
  }

  const fetched = await fetchRedis(cache, { env, signal }, problems);
  if (!fetched) throw new NoRedisError(problems, env);
  return fetched;
}

/** Says what was tried, and the command that installs Redis on this system. */
export class NoRedisError extends Error {
  override readonly name = "NoRedisError";

  constructor(problems: readonly string[], env: Environment) {
    super(
      [
        `found no Redis ${MIN_REDIS_MAJOR} or newer to run.`,
        ...problems.map((problem) => `  ${problem}`),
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
