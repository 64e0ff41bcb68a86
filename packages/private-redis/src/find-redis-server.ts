import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fetchRedis } from "./fetch/fetch-redis.js";
import { type Environment, findProgram, isProgram } from "./find-program.js";
import { NoRedisError } from "./no-redis-error.js";
import { versionFault } from "./version-fault.js";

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
  const faults: string[] = [];

  const candidates = [
    findProgram("redis-server", env),
    findProgram("valkey-server", env),
    [join(cache, "redis-server")].find(isProgram),
  ];
  for (const program of candidates.filter((path) => path !== undefined)) {
    const fault = await versionFault(program);
    if (!fault) return program;
    faults.push(`${program} ${fault}`);
  }

  const fetched = await fetchRedis(cache, { env, signal }, faults);
  if (!fetched) throw new NoRedisError(faults, env);
  return fetched;
}
