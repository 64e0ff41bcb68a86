import { type Game, type GameEvent, nextEvictionAt } from "@ladders/rules";
import { RpcError } from "@ladders/service-kit";
import type { Bookkeeper } from "../alarms/bookkeeper.js";
import { commitConflicts, countCommit } from "../metrics.js";
import { type GameLog, gameNotFound, type StoredGame } from "../store/game-log.js";
import type { Reading, RedisClock } from "../store/redis-clock.js";
import { type BatchDecision, decideBatch, type Order } from "./decide-batch.js";

// Every conflict is another replica's progress, so only a fault could use these up.
const MAX_ATTEMPTS = 200;

export interface Storage {
  readonly gameLog: GameLog;
  readonly clock: RedisClock;
  readonly bookkeeper: Bookkeeper;
}

/** One replica's knowledge of one game, advanced by compare-and-set. One `run` at a time. */
export class GameCursor {
  readonly #gameId: string;
  readonly #storage: Storage;
  readonly #onAdvance: (stored: StoredGame, events: readonly GameEvent[]) => void;

  stored: StoredGame | undefined;

  /** `onAdvance` is told what is known to be committed: the new events, or none after a load. */
  constructor(
    gameId: string,
    stored: StoredGame | undefined,
    storage: Storage,
    onAdvance: (stored: StoredGame, events: readonly GameEvent[]) => void,
  ) {
    this.#gameId = gameId;
    this.stored = stored;
    this.#storage = storage;
    this.#onAdvance = onAdvance;
  }

  /**
   * Decides the orders and commits the events. On a conflict it catches up and decides again, asking afresh which
   * orders still stand. An answer without events is checked against Redis too, since `stored` may be stale.
   */
  async run<Item extends Order>(
    standingOrders: () => readonly Item[],
    mustCatchUp: boolean,
  ): Promise<BatchDecision<Item>> {
    const { gameLog, clock, bookkeeper } = this.#storage;
    let isCurrent = false;

    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      isCurrent ||= !this.stored;
      const known = this.stored ?? (await this.#load());
      const reading = readingFor(known.game, clock) ?? (await clock.beat());
      const batch = decideBatch(known.game, standingOrders(), { ...reading, dice: known.dice });

      const onlyParks = batch.answers.length === 0 && !mustCatchUp;
      if (batch.events.length === 0 && (isCurrent || onlyParks)) return batch;

      const indexing = batch.events.length > 0 && bookkeeper.beforeCommit(known.game, batch.game);
      if (indexing) await indexing;
      const result = await gameLog.append(known, batch);

      switch (result.outcome) {
        case "committed":
          this.#advance(result.stored, result.events);
          bookkeeper.afterCommit(known.game, batch.game);
          countCommit(known.game, batch.events);
          return batch;
        case "caughtUp":
          if (result.events.length === 0) return batch;
          if (batch.events.length > 0) commitConflicts.inc();
          bookkeeper.afterConflict(batch.game, result.stored.game);
          this.#advance(result.stored, result.events);
          isCurrent = true;
          break;
        case "tooLate":
          await clock.beat();
          break;
        case "reload":
          this.stored = undefined;
          break;
      }
    }
    throw new RpcError("UNAVAILABLE", "this game is too busy; retry");
  }

  async #load(): Promise<StoredGame> {
    const stored = await this.#storage.gameLog.load(this.#gameId);
    if (!stored) throw gameNotFound();

    this.#advance(stored, []);
    return stored;
  }

  #advance(stored: StoredGame, events: readonly GameEvent[]): void {
    this.stored = stored;
    this.#onAdvance(stored, events);
  }
}

/** Only Redis's own word that time is up, and that no outage is to blame, may cost a player their seat. */
function readingFor(game: Game, clock: RedisClock): Reading | undefined {
  const reading = clock.recentReading();
  const evictionAt = nextEvictionAt(game) ?? Number.POSITIVE_INFINITY;
  return reading && Math.max(reading.now, game.updatedAt) < evictionAt ? reading : undefined;
}
