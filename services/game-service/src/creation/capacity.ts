import { setTimeout as sleep } from "node:timers/promises";
import { luaScript, overloaded, type RedisConnection, RpcError } from "@ladders/service-kit";
import pLimit from "p-limit";
import type { Directory } from "../indexes/directory.js";
import type { Timers } from "../indexes/timers.js";
import { keys } from "../keys.js";
import { randomId } from "../random-id.js";

/** With this much room, no lock is needed: all the replicas together never create this many games at once. */
const MARGIN_GAMES = 10_000;

/** The lock must outlast the slowest commit. */
const LOCK_MS = 5000;
const LOCK_RETRY_MS = 10;
const CANDIDATE_GAMES = 20;

const UNLOCK = luaScript(`if redis.call("GET", KEYS[1]) == ARGV[1] then redis.call("DEL", KEYS[1]) end`);

/**
 * Limits the number of stored games, so that junk can't fill the Redis that has to pay winners. A campaign's games are
 * limited by its budget instead. They are never refused here, and don't count once they have ended.
 */
export class Capacity {
  readonly #redis: RedisConnection;
  readonly #timers: Timers;
  readonly #directory: Directory;
  readonly #maxGames: number;
  readonly #oneAtATime = pLimit(1);

  constructor(redis: RedisConnection, timers: Timers, directory: Directory, maxGames: number) {
    this.#redis = redis;
    this.#timers = timers;
    this.#directory = directory;
    this.#maxGames = maxGames;
  }

  /** Stores a game if there is room, or if ended games can make some. */
  async withRoom<Stored>(store: () => Promise<Stored>): Promise<Stored> {
    if ((await this.#room()) > MARGIN_GAMES) return store();

    // Near the limit, counting and storing must be one step.
    return this.#oneAtATime(() =>
      this.#withLock(async () => {
        await this.#makeRoom();
        return store();
      }),
    );
  }

  async #room(): Promise<number> {
    return this.#maxGames - (await this.#timers.countGames()).stored;
  }

  async #makeRoom(): Promise<void> {
    const missing = 1 - (await this.#room());
    if (missing <= 0) return;

    const doomed = (await this.#directory.oldestDisposable(CANDIDATE_GAMES)).slice(0, missing);
    await Promise.all(doomed.map((game) => this.#timers.deleteGame(game)));
    // After the limit has been lowered, the store may be far over it. Deleting two games for each new one is then
    // enough.
    if (doomed.length >= Math.min(missing, 2)) return;

    throw new RpcError(
      "TOO_MANY_GAMES",
      "this server stores as many games as it may; join one, or wait for some to end",
      {
        metadata: { limit: String(this.#maxGames) },
      },
    );
  }

  async #withLock<Result>(work: () => Promise<Result>): Promise<Result> {
    const owner = randomId();
    const giveUpAt = performance.now() + LOCK_MS;

    while (!(await this.#redis.run((client) => client.set(keys.creationLock, owner, "PX", LOCK_MS, "NX")))) {
      if (performance.now() > giveUpAt) throw overloaded("too many games are being created");
      await sleep(LOCK_RETRY_MS);
    }

    try {
      return await work();
    } finally {
      // If this fails, the lock runs out.
      await this.#redis.evaluate(UNLOCK, [keys.creationLock], [owner]).catch(() => {});
    }
  }
}
