import {
  awaitsSettlement,
  botsDueAt,
  type Game,
  hasEnded,
  isUnpaid,
  lobbyExpiresAt,
  MAX_TURN_TIMEOUT_MS,
  nextEvictionAt,
} from "@ladders/rules";
import { currentSpan, subjectAttributes } from "@ladders/service-kit";
import type { Scheduler, SchedulerOptions, Timer, TimerKind } from "@ladders/service-kit/scheduler";
import { COMMIT_WINDOW_MS, type CommitListener, type Games } from "../games/games.js";
import type { Heartbeat } from "../games/heartbeat.js";
import { keys } from "../keys.js";
import { sweptTimers } from "../metrics.js";
import type { Outbox } from "../prizes/outbox.js";
import type { Retention } from "../settings.js";
import { type Directory, listsOf } from "./directory.js";

/** The timer that evicts idle players, under the name that it has in Redis. */
const EVICTION = "clock";

const DAMAGED_GAME_RETRY_MS = 10 * 60_000;

const KINDS = {
  lobby: { index: keys.timers("lobby"), queue: "timers" },
  countdown: { index: keys.timers("countdown"), queue: "timers" },
  [EVICTION]: { index: keys.timers(EVICTION), queue: "timers" },
  bots: { index: keys.timers("bots"), queue: "timers" },
  lease: { index: keys.seatLeases, queue: "timers" },
  settlement: { index: keys.timers("settlement"), queue: "settlements" },
  holds: { index: keys.timers("holds"), queue: "settlements", isLazy: true },
  expiry: { index: keys.timers("expiry"), queue: "expiries", isLazy: true, freesMemory: true },
  // Stored games are counted by their timers. A campaign's ended games must not count, so they have a separate kind.
  "campaign-expiry": {
    index: keys.timers("campaign-expiry"),
    queue: "expiries",
    isLazy: true,
    freesMemory: true,
  },
} satisfies Record<string, TimerKind>;

export type Kind = keyof typeof KINDS;

export const GAME_TIMERS: SchedulerOptions<Kind> = {
  kinds: KINDS,
  concurrency: { timers: 200, settlements: 50, expiries: 200 },
  // A timer is stored just before the commit that needs it, so the sweep must not take a new timer for a stray one. It
  // waits until the commit has either landed or become too old for Redis to accept.
  graceMs: 2 * COMMIT_WINDOW_MS,
  onOverdue: (count) => sweptTimers.inc(count),
};

interface TimersOptions {
  readonly scheduler: Scheduler<Kind>;
  readonly games: Games;
  readonly directory: Directory;
  readonly outbox: Outbox;
  readonly time: Heartbeat;
  readonly retention: Retention;
}

/**
 * Keeps each game's timers, and does their work when they fire. After a commit, it adds the timers that the game's new
 * state needs. For example, a win adds a settlement timer, which pays the game through the outbox.
 */
export class Timers implements CommitListener {
  readonly #options: TimersOptions;

  constructor(options: TimersOptions) {
    this.#options = options;
  }

  /** The timers that a game needs. A move can only postpone a timer, so moves don't have to update the stored ones. */
  of(game: Game): Timer<Kind>[] {
    const { time, retention } = this.#options;
    const { setup, createdAt, autoStartAt, startedAt = 0, updatedAt } = game;
    const timers: Timer<Kind>[] = [];

    /** `since` is when the game began to need this timer. It makes the id differ from earlier timers of the same kind. */
    const need = (kind: Kind, since: number, dueAt: number) =>
      timers.push({ kind, id: `${kind}.${setup.id}.${since}`, dueAt });

    if (game.status === "lobby") need("lobby", createdAt, lobbyExpiresAt(game));
    if (autoStartAt !== undefined) need("countdown", autoStartAt, autoStartAt);
    if (game.status === "running") {
      // If no player has a deadline now, the earliest possible one is a full turn away.
      need(
        EVICTION,
        startedAt,
        nextEvictionAt(game) ?? time.now() + (setup.turnTimeoutMs ?? MAX_TURN_TIMEOUT_MS),
      );
    }

    const botsAt = botsDueAt(game);
    if (botsAt !== undefined) need("bots", updatedAt, botsAt);
    if (!hasEnded(game)) return timers;

    const atOnce = Math.min(updatedAt, time.now());
    if (awaitsSettlement(game)) need("settlement", updatedAt, atOnce);
    else if (setup.campaignId && game.payouts.length === 0) need("holds", updatedAt, atOnce);

    // An unpaid game is never deleted, even if its settlement failed, because an operator will need to see it.
    const expiry = setup.campaignId ? "campaign-expiry" : "expiry";
    if (!isUnpaid(game)) need(expiry, updatedAt, updatedAt + keepForMs(game, retention));
    return timers;
  }

  /**
   * Does a timer's work, such as evicting a player or paying or deleting a game. Returns when it should fire again, if
   * ever.
   */
  readonly fire = async ({ kind, id }: Timer<Kind>): Promise<number | undefined> => {
    const { games, directory, outbox, time } = this.#options;
    const { gameId, since } = parseTimerId(id);
    currentSpan()?.set(subjectAttributes({ gameId }));

    // Reading a game commits what is due in it: that is how a timer evicts a player, plays a bot, or starts a lobby.
    const game = await games.inspect(gameId);
    // An operator may still repair the game, so keep its timer.
    if (game === "damaged") return time.now() + DAMAGED_GAME_RETRY_MS;

    // A crash during a game's creation leaves its list entries and its first timer, whose `since` is the creation time.
    // That is a lobby timer, or an eviction timer if the table started full. Use it to remove those list entries.
    const wasNeverCreated = kind === "lobby" ? game?.createdAt !== since : kind === EVICTION && !game;
    if (wasNeverCreated) await directory.remove(gameId, since);
    if (!game) return undefined;

    const needed = this.of(game).find((timer) => timer.id === id);
    if (!needed || needed.dueAt > time.now()) return needed?.dueAt;

    if (isOwedCall(needed)) await outbox.send(game);
    else if (KINDS[kind].queue === "expiries") await this.deleteGame(game);
    // The timer fell due just after the game was read, so fire it again.
    else return needed.dueAt;
    return undefined;
  };

  /**
   * Deletes an ended game with its list entries and timers. If it still owes prize-service a call, that is made first.
   */
  async deleteGame(game: Game): Promise<void> {
    const { scheduler, games, directory, outbox } = this.#options;

    const owed = this.of(game).find(isOwedCall);
    if (owed && (await scheduler.dueTimeOf(owed)) !== undefined) await outbox.send(game);

    await directory.remove(game.setup.id, game.createdAt, listsOf(game));
    await games.delete(game.setup.id);
    await scheduler.remove(this.of(game));
  }

  /** The id of every game that hasn't ended or is unpaid, a page at a time. */
  async *openGameIds(): AsyncGenerator<string[]> {
    yield* this.#gameIdsWith("lobby");
    yield* this.#gameIdsWith(EVICTION);
    yield await this.#options.directory.unpaidIds();
  }

  /** The id of every stored game. Open games come first, so a game that ends during the scan isn't missed. */
  async *allGameIds(): AsyncGenerator<string[]> {
    yield* this.openGameIds();
    yield* this.#gameIdsWith("campaign-expiry");
    yield* this.#gameIdsWith("expiry");
  }

  /** Gives a game the timers that it needs, at their present times. */
  async reindex(game: Game): Promise<void> {
    const { scheduler } = this.#options;
    // The release of holds needs no new timer, since prize-service asks about any holds that an earlier release left.
    const timers = this.of(game).filter(({ kind }) => kind !== "holds");
    await scheduler.add(timers);

    const expiry = timers.find(({ kind }) => kind === "campaign-expiry");
    if (expiry) await scheduler.remove([{ kind: "expiry", id: expiry.id.replace(expiry.kind, "expiry") }]);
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
    // If the clock has been set back, the game's existing timers are now due earlier, so all of them are stored again.
    const added = this.#onlyOf(after, before && before.updatedAt <= after.updatedAt ? before : undefined);
    return added.length > 0 ? this.#options.scheduler.add(added) : undefined;
  }

  afterCommit(before: Game | undefined, after: Game): void {
    const { scheduler, outbox } = this.#options;

    for (const timer of this.#onlyOf(after, before)) {
      // Call prize-service at once, since a job would cost more than the call. The timer gets a job only if that fails.
      if (isOwedCall(timer))
        outbox.send(after).then(
          () => scheduler.cancel(timer),
          () => scheduler.arm(timer),
        );
      else if (KINDS[timer.kind].queue === "timers") scheduler.arm(timer);
    }

    // A countdown or a bot's timer can be needed again under the same id, and a late cancellation would then remove the
    // new one. So those aren't cancelled. If they fire needlessly, they do nothing.
    const mayReturn = ({ kind }: Timer<Kind>) =>
      kind === "bots" || (kind === "countdown" && after.status === "lobby");
    for (const timer of before ? this.#onlyOf(before, after) : [])
      if (!mayReturn(timer)) scheduler.cancel(timer);
  }

  #onlyOf(game: Game, other: Game | undefined): Timer<Kind>[] {
    const othersIds = other ? this.of(other).map(({ id }) => id) : [];
    return this.of(game).filter(({ id }) => !othersIds.includes(id));
  }

  async *#gameIdsWith(kind: Kind): AsyncGenerator<string[]> {
    for await (const ids of this.#options.scheduler.ids(kind)) yield ids.map((id) => parseTimerId(id).gameId);
  }
}

function parseTimerId(id: string): { gameId: string; since: number } {
  const [, gameId = "", since] = id.split(".");
  return { gameId, since: Number(since) };
}

/** Whether the timer stands for a call that an ended game owes to prize-service. */
function isOwedCall({ kind }: Timer<Kind>): boolean {
  return kind === "settlement" || kind === "holds";
}

function keepForMs({ payouts, settlementFailure, startedAt }: Game, retention: Retention): number {
  if (payouts.length > 0 || settlementFailure !== "") return retention.paidMs;
  return startedAt === undefined ? retention.unstartedMs : retention.playedMs;
}
