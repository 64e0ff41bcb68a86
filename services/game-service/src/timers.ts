import {
  awaitsSettlement,
  botsDueAt,
  type Game,
  hasEnded,
  isUnpaid,
  lobbyExpiresAt,
  MAX_TURN_TIMEOUT_MS,
  nextEvictionAt,
  prizeWinners,
} from "@ladders/rules";
import { type Directory, listsOf } from "./directory.js";
import { COMMIT_WINDOW_MS, type CommitListener, type Games } from "./games/games.js";
import { epochOf, type Outbox } from "./outbox.js";
import type { RedisTime } from "./redis-time.js";
import { type Scheduler, type SchedulerOptions, type Timer, type TimerKey, timerId } from "./scheduler.js";
import type { Retention } from "./settings.js";

/** The timer that evicts idle players, under the name that it has in Redis. */
const EVICTION = "clock";

const DAMAGED_GAME_RETRY_MS = 10 * 60_000;

type Kind = "lobby" | "countdown" | typeof EVICTION | "bots" | "settlement" | "holds" | Expiry;

/** A campaign's games have a kind of their own, since ended games are counted by these timers. */
type Expiry = "expiry" | "campaign-expiry";

const LIVE_KINDS = ["lobby", EVICTION] as const;

export const GAME_TIMERS: SchedulerOptions<Kind> = {
  kinds: {
    lobby: { queue: "timers" },
    countdown: { queue: "timers" },
    [EVICTION]: { queue: "timers" },
    bots: { queue: "timers" },
    settlement: { queue: "settlements" },
    holds: { queue: "settlements", isLazy: true },
    expiry: { queue: "expiries", isLazy: true, freesMemory: true },
    "campaign-expiry": { queue: "expiries", isLazy: true, freesMemory: true },
  },
  concurrency: { timers: 200, settlements: 50, expiries: 200 },
  // A timer is added before its commit. By the time that it is this overdue, the commit has landed or never will.
  graceMs: 2 * COMMIT_WINDOW_MS,
};

interface TimersOptions {
  readonly scheduler: Scheduler<Kind>;
  readonly games: Games;
  readonly directory: Directory;
  readonly outbox: Outbox;
  readonly time: RedisTime;
  readonly retention: Retention;
}

/**
 * Comes back to each game when something is due in it. `Games` tells it of each commit, and it has the scheduler add
 * the timers that the new state needs: so a win leads to a settlement timer, and that to the outbox.
 */
export class Timers implements CommitListener {
  readonly #options: TimersOptions;

  constructor(options: TimersOptions) {
    this.#options = options;
  }

  /** The timers that a game needs. Play only ever moves a timer later. */
  of(game: Game): Timer<Kind>[] {
    return [...this.#ofStatus(game), ...botsTimer(game), ...holdsTimer(game)];
  }

  #ofStatus(game: Game): Timer<Kind>[] {
    const { time, retention } = this.#options;
    const { setup, createdAt, autoStartAt, startedAt = 0, updatedAt } = game;
    const timer = (kind: Kind, since: number, dueAt: number) => ({ kind, subjectId: setup.id, since, dueAt });

    if (game.status === "lobby") {
      const lobby = timer("lobby", createdAt, lobbyExpiresAt(game));
      return autoStartAt === undefined ? [lobby] : [lobby, timer("countdown", autoStartAt, autoStartAt)];
    }
    if (game.status === "running") {
      // If nobody's clock is running, none can run out within a turn from now.
      const dueAt = nextEvictionAt(game) ?? time.now() + (setup.turnTimeoutMs ?? MAX_TURN_TIMEOUT_MS);
      return [timer(EVICTION, startedAt, dueAt)];
    }
    if (awaitsSettlement(game)) return [timer("settlement", updatedAt, Math.min(updatedAt, time.now()))];

    // A game whose settlement failed is evidence, and stays.
    if (isUnpaid(game)) return [];

    const expiry = setup.campaignId ? "campaign-expiry" : "expiry";
    return [timer(expiry, updatedAt, updatedAt + keepForMs(game, retention))];
  }

  /** Applies what is due in the timer's game, pays or deletes it if that is the timer's purpose, and says when to come back. */
  readonly fire = async (timer: TimerKey<Kind>): Promise<number | undefined> => {
    const { games, directory, outbox, time } = this.#options;
    const { kind, subjectId: gameId, since } = timer;

    // Reading a game commits what is due in it: that is how a timer evicts a player, plays a bot, or starts a lobby.
    const game = await games.inspect(gameId);
    // It may yet be mended.
    if (game === "damaged") return time.now() + DAMAGED_GAME_RETRY_MS;

    const wasNeverCreated = kind === "lobby" && game?.createdAt !== since;
    if (wasNeverCreated) await directory.remove(gameId, since);
    if (!game) return undefined;

    const needed = this.of(game).find((other) => timerId(other) === timerId(timer));
    if (!needed || needed.dueAt > time.now()) return needed?.dueAt;

    switch (kind) {
      case "settlement":
      case "holds":
        await outbox.send(game);
        return undefined;
      case "expiry":
      case "campaign-expiry":
        await this.deleteGame(game);
        return undefined;
      default:
        // It fell due just after the game was read.
        return needed.dueAt;
    }
  };

  /** Deletes an ended game with its list entries and timers, once it owes nothing more. */
  async deleteGame(game: Game): Promise<void> {
    const { scheduler, games, directory, outbox } = this.#options;

    const [holds] = holdsTimer(game);
    if (holds && (await scheduler.has(holds))) await outbox.send(game);

    await directory.remove(game.setup.id, game.createdAt, listsOf(game));
    await games.delete(game.setup.id);
    await scheduler.remove(this.of(game));
  }

  /** The id of every game that hasn't ended or is unpaid, a page at a time. */
  async *openGameIds(): AsyncGenerator<string[]> {
    const { scheduler, directory } = this.#options;
    for (const kind of LIVE_KINDS) yield* scheduler.subjects(kind);
    yield await directory.unpaidIds();
  }

  /** The id of every other game that counts against the limit, a page at a time. */
  closedGameIds(): AsyncGenerator<string[]> {
    return this.#options.scheduler.subjects("expiry");
  }

  /** Gives a game the timers that it needs, at their present times. */
  async reindex(game: Game): Promise<void> {
    const { scheduler } = this.#options;
    const timers = this.of(game);
    await scheduler.add(timers);

    const expiry = timers.find(({ kind }) => kind === "campaign-expiry");
    if (expiry) await scheduler.remove([{ ...expiry, kind: "expiry" }]);
  }

  /** Counts games by their timers, but not the ended ones of campaigns. A crash can leave the counts a little high. */
  async countGames(): Promise<{ live: number; unpaid: number; stored: number }> {
    const { scheduler, directory } = this.#options;
    const [lobbies, running, unpaid, closed] = await Promise.all([
      scheduler.count("lobby"),
      scheduler.count(EVICTION),
      directory.countUnpaid(),
      scheduler.count("expiry"),
    ]);
    return { live: lobbies + running, unpaid, stored: lobbies + running + unpaid + closed };
  }

  beforeCommit(before: Game | undefined, after: Game): Promise<void> | undefined {
    // After the time was set back, a timer that the game had already is due sooner.
    const added = this.#onlyOf(after, before && before.updatedAt <= after.updatedAt ? before : undefined);
    return added.length > 0 ? this.#options.scheduler.add(added) : undefined;
  }

  afterCommit(before: Game | undefined, after: Game): void {
    const { scheduler, outbox } = this.#options;

    for (const timer of this.#onlyOf(after, before)) {
      scheduler.arm(timer);
      // A job would cost more than the call. If this fails, the outbox logs it, and the timer fires.
      if (timer.kind === "holds")
        outbox.send(after).then(
          () => scheduler.cancel(timer),
          () => {},
        );
    }

    // These two can stop and start again under the same id, so they are left to fire and find that out.
    for (const timer of before ? this.#onlyOf(before, after) : []) {
      if (timer.kind !== "countdown" && timer.kind !== "bots") scheduler.cancel(timer);
    }
  }

  #onlyOf(game: Game, other: Game | undefined): Timer<Kind>[] {
    const othersIds = other ? this.of(other).map(timerId) : [];
    return this.of(game).filter((timer) => !othersIds.includes(timerId(timer)));
  }
}

/** A bot's pause runs from the last event, so each commit that leaves a bot to move has a timer of its own. */
function botsTimer(game: Game): Timer<Kind>[] {
  const dueAt = botsDueAt(game);
  return dueAt === undefined
    ? []
    : [{ kind: "bots", subjectId: game.setup.id, since: game.updatedAt, dueAt }];
}

/** Tells a campaign, once, of each change that lets it release money or entries. A payment needs none. */
function holdsTimer(game: Game): Timer<Kind>[] {
  const { setup, createdAt, updatedAt, seats, status } = game;
  if (!setup.campaignId) return [];
  if (status === "finished" && prizeWinners(game).length > 0 && game.settlementFailure === "") return [];

  const epoch = epochOf(game);
  if (status === "lobby" && epoch === 0) return [];

  // `since` only has to differ from one such change to the next, and to stay the same during ordinary play.
  const changes = status === "lobby" ? epoch : epoch + seats.length;
  const since = hasEnded(game) ? Math.max(updatedAt, createdAt + changes + 1) : createdAt + changes;
  return [{ kind: "holds", subjectId: setup.id, since, dueAt: updatedAt }];
}

function keepForMs({ payouts, settlementFailure, startedAt }: Game, retention: Retention): number {
  if (payouts.length > 0 || settlementFailure !== "") return retention.paidMs;
  return startedAt === undefined ? retention.unstartedMs : retention.playedMs;
}
