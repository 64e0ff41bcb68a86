import { botsDueAt, type Game, type GameEvent, isClosed, nextEvictionAt } from "@ladders/rules";
import { RpcError, type Span, withSpan } from "@ladders/service-kit";
import { commitConflicts, countCommit } from "../metrics.js";
import { type Batch, decideBatch, type PendingCommand } from "./batch.js";
import { type GameLog, gameNotFound, type LoadedGame } from "./game-log.js";
import type { Heartbeat, Reading } from "./heartbeat.js";

// Each conflict means that another replica has committed something, so only a bug could use up this many attempts.
const MAX_ATTEMPTS = 200;

/**
 * Maintains data about games, such as timers and lists, that can't be written atomically with a commit. A listener adds
 * its entries before the commit and removes old ones after it. So a crash can leave an extra entry, but never lose one.
 *
 * Listeners aren't called for ordinary moves. See `isOrdinaryPlay`.
 */
export interface CommitListener {
  beforeCommit(before: Game | undefined, after: Game): Promise<void> | undefined;
  afterCommit(before: Game | undefined, after: Game): void;
  /** The commit that was to lead to `attempted` lost a race. */
  afterConflict?(attempted: Game, actual: Game): void;
}

export interface Storage {
  readonly gameLog: GameLog;
  readonly time: Heartbeat;
  readonly listeners: readonly CommitListener[];
}

type OnAdvance = (game: Game, events: readonly GameEvent[]) => void;

/** One replica's copy of one game, which it advances by compare-and-set. One `commit` at a time. */
export class Committer {
  readonly #gameId: string;
  readonly #storage: Storage;
  readonly #onAdvance: OnAdvance;

  loaded: LoadedGame | undefined;

  /** `onAdvance` is called with the committed game and its new events. After a load, it gets no events. */
  constructor(gameId: string, loaded: LoadedGame | undefined, storage: Storage, onAdvance: OnAdvance) {
    this.#gameId = gameId;
    this.loaded = loaded;
    this.#storage = storage;
    this.#onAdvance = onAdvance;
  }

  /**
   * Decides the commands and commits their events. After a conflict it catches up, calls `standingCommands` again and
   * starts over. Even a decision with no events is checked against Redis, since this copy of the game may be stale.
   */
  async commit(standingCommands: () => readonly PendingCommand[], mustCatchUp: boolean): Promise<Batch> {
    const { gameLog, time } = this.#storage;
    let isCurrent = false;

    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      isCurrent ||= !this.loaded;
      const known = this.loaded ?? (await this.#load());
      const { now, outageEndedAt } = readingFor(known.game, time) ?? (await time.beat());
      const batch = decideBatch(known.game, standingCommands(), { now, outageEndedAt, dice: known.dice });

      // With no events to store, the append below only checks that our copy is current. Skip that if the copy has just
      // come from Redis, or if every command was parked and so nobody gets an answer.
      const needsCheck = !isCurrent && (batch.answers.length > 0 || mustCatchUp);
      if (batch.events.length === 0 && !needsCheck) return batch;

      const listeners = isOrdinaryPlay(known.game, batch.game) ? [] : this.#storage.listeners;
      if (listeners.length > 0)
        await Promise.all(listeners.map((listener) => listener.beforeCommit(known.game, batch.game)));
      const result = await gameLog.append(known, batch);

      switch (result.outcome) {
        case "committed":
          this.#advance(result.loaded, result.events);
          for (const listener of listeners)
            withSpan(causeOf(batch), () => listener.afterCommit(known.game, batch.game));
          countCommit(known.game, batch.events);
          return batch;
        case "caughtUp":
          if (result.events.length === 0) return batch;
          if (batch.events.length > 0) commitConflicts.inc();
          for (const listener of listeners) listener.afterConflict?.(batch.game, result.loaded.game);
          this.#advance(result.loaded, result.events);
          isCurrent = true;
          break;
        case "tooLate":
          await time.beat();
          break;
        case "reload":
          this.loaded = undefined;
          break;
      }
    }
    throw new RpcError("UNAVAILABLE", "this game is too busy; retry");
  }

  async #load(): Promise<LoadedGame> {
    const loaded = await this.#storage.gameLog.load(this.#gameId);
    if (!loaded) throw gameNotFound(this.#gameId);

    this.#advance(loaded, []);
    return loaded;
  }

  #advance(loaded: LoadedGame, events: readonly GameEvent[]): void {
    this.loaded = loaded;
    this.#onAdvance(loaded.game, events);
  }
}

/**
 * The estimated time, or undefined if the caller must ask Redis. An eviction always needs a fresh answer, which shows
 * that the deadline has really passed and that no outage is to blame.
 */
function readingFor(game: Game, time: Heartbeat): Reading | undefined {
  // A full Redis refuses heartbeats. A closed game has no deadlines, so it can be read and deleted without one.
  const reading = time.recentReading();
  if (!reading && isClosed(game)) return { now: time.now(), outageEndedAt: 0 };

  const evictionAt = nextEvictionAt(game) ?? Number.POSITIVE_INFINITY;
  return reading && Math.max(reading.now, game.updatedAt) < evictionAt ? reading : undefined;
}

/**
 * The span for the work that follows a batch. A batch mixes several calls, so this picks the last that changed the
 * game.
 */
function causeOf({ answers }: Batch): Span | undefined {
  const [pending] = answers.findLast(([, { events }]) => events.length > 0) ?? answers[0] ?? [];
  return pending?.span;
}

function isOrdinaryPlay(before: Game, after: Game): boolean {
  if (before.sequence === after.sequence) return true;
  return (
    before.status === "running" &&
    after.status === "running" &&
    before.seats.length === after.seats.length &&
    before.updatedAt <= after.updatedAt &&
    botsDueAt(after) === undefined
  );
}
