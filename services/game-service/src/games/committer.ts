import { botsDueAt, type Game, type GameEvent, isClosed, nextEvictionAt } from "@ladders/rules";
import { RpcError, type Span, withSpan } from "@ladders/service-kit";
import { commitConflicts, countCommit } from "../metrics.js";
import { type Batch, decideBatch, type PendingCommand } from "./batch.js";
import { type GameLog, gameNotFound, type LoadedGame } from "./game-log.js";
import type { Heartbeat, Reading } from "./heartbeat.js";

// Every conflict is another replica's progress, so only a bug could use these up.
const MAX_ATTEMPTS = 200;

/**
 * Keeps entries about games under other keys, which can't be written atomically with a commit. It adds them before
 * the commit and removes them after it: a crash at any point leaves one too many, never one too few.
 *
 * A listener isn't told of ordinary play, in which a game keeps its status and its seats, its time runs forward, and
 * no bot is to move.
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

  /** `onAdvance` is told what is known to be committed: the new events, or none after a load. */
  constructor(gameId: string, loaded: LoadedGame | undefined, storage: Storage, onAdvance: OnAdvance) {
    this.#gameId = gameId;
    this.loaded = loaded;
    this.#storage = storage;
    this.#onAdvance = onAdvance;
  }

  /**
   * Decides the commands and commits their events. On a conflict it catches up and decides again, asking afresh
   * which commands still stand. An answer without events is checked against Redis too, since the copy may be stale.
   */
  async commit(standingCommands: () => readonly PendingCommand[], mustCatchUp: boolean): Promise<Batch> {
    const { gameLog, time } = this.#storage;
    let isCurrent = false;

    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      isCurrent ||= !this.loaded;
      const known = this.loaded ?? (await this.#load());
      const { now, outageEndedAt } = readingFor(known.game, time) ?? (await time.beat());
      const batch = decideBatch(known.game, standingCommands(), { now, outageEndedAt, dice: known.dice });

      // With nothing to store, the append below only checks the copy. That can be spared if the copy has just come
      // from Redis, or if nobody is to be told anything because every command was parked.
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

/** Only Redis's own word that time is up, and that no outage is to blame, may cost a player their seat. */
function readingFor(game: Game, time: Heartbeat): Reading | undefined {
  // Nothing falls due in an ended game, so it can be read and deleted while a full Redis takes no heartbeat.
  const reading = time.recentReading();
  if (!reading && isClosed(game)) return { now: time.now(), outageEndedAt: 0 };

  const evictionAt = nextEvictionAt(game) ?? Number.POSITIVE_INFINITY;
  return reading && Math.max(reading.now, game.updatedAt) < evictionAt ? reading : undefined;
}

/** A batch mixes several calls. What follows from it joins the trace of the last that changed the game. */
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
