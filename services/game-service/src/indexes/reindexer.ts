import { type Logger, logFailure, type RedisConnection } from "@ladders/service-kit";
import type { Games } from "../games/games.js";
import { keys } from "../keys.js";
import type { Directory } from "./directory.js";
import type { Timers } from "./timers.js";

/**
 * Format 3 takes campaigns' games off the public lists, and gives them their own expiry timers. It also lets games that
 * paid play money be deleted early when the store is full.
 */
const INDEX_FORMAT = 3;

interface ReindexerOptions {
  readonly redis: RedisConnection;
  readonly games: Games;
  readonly timers: Timers;
  readonly directory: Directory;
  readonly log: Logger;
}

/** Rebuilds the timers and list entries of stored games. Several replicas may do so at once, while games go on. */
export class Reindexer {
  readonly #options: ReindexerOptions;
  #migration: Promise<void> | undefined;

  constructor(options: ReindexerOptions) {
    this.#options = options;
  }

  /** Brings the indexes of an earlier release up to date, once. After a failure, the next call begins again. */
  migrate(): Promise<void> {
    this.#migration ??= this.#migrate().catch((error: unknown) => {
      this.#migration = undefined;
      throw error;
    });
    return this.#migration;
  }

  /**
   * Resets the timers of open games after Redis's clock has been set back. They would otherwise fire late by that much.
   */
  restartClocks(): void {
    const { timers, log } = this.#options;
    log.warn("Redis's time has been set back; every player gets a full turn again");
    this.#reindex(timers.openGameIds()).catch((err: unknown) => {
      logFailure(log, { err }, "some games' clocks will restart only when they are next read");
    });
  }

  async #migrate(): Promise<void> {
    const { redis, timers, log } = this.#options;
    if (Number(await redis.run((client) => client.get(keys.indexFormat))) >= INDEX_FORMAT) return;

    const games = await this.#reindex(timers.allGameIds());
    await redis.run((client) => client.set(keys.indexFormat, INDEX_FORMAT));
    if (games > 0) log.info({ games }, "the lists of games have been migrated");
  }

  /** Returns how many games there were. */
  async #reindex(gameIds: AsyncIterable<readonly string[]>): Promise<number> {
    const { games, timers, directory } = this.#options;
    let count = 0;

    for await (const page of gameIds) {
      const found = await Promise.all(page.map((gameId) => games.findIntact(gameId)));
      await Promise.all(
        found.flatMap((game) => (game ? [timers.reindex(game), directory.reindex(game)] : [])),
      );
      count += page.length;
    }
    return count;
  }
}
