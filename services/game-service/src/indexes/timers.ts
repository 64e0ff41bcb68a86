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
  // A kind of its own, since the games that count against the limit are counted by their timers.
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
  // A timer is stored just before the commit that needs it, so a crash between the two leaves a stray timer. Redis rejects
  // a commit that is too old. So once a timer is this overdue and its game has no use for it, it can be dropped.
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
    const { time, retention } = this.#options;
    const { setup, createdAt, autoStartAt, startedAt = 0, updatedAt } = game;
    const timers: Timer<Kind>[] = [];

    /** `since` is when the need for the timer arose, which tells it from the game's earlier ones of its kind. */
    const need = (kind: Kind, since: number, dueAt: number) =>
      timers.push({ kind, id: `${kind}.${setup.id}.${since}`, dueAt });

    if (game.status === "lobby") need("lobby", createdAt, lobbyExpiresAt(game));
    if (autoStartAt !== undefined) need("countdown", autoStartAt, autoStartAt);
    if (game.status === "running") {
      // If nobody's clock is running, none can run out within a turn from now.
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

    // A game whose settlement failed is evidence, and stays.
    const expiry = setup.campaignId ? "campaign-expiry" : "expiry";
    if (!isUnpaid(game)) need(expiry, updatedAt, updatedAt + keepForMs(game, retention));
    return timers;
  }

  /** Applies what is due in the timer's game, pays or deletes it if that is the timer's purpose, and says when to come back. */
  readonly fire = async ({ kind, id }: Timer<Kind>): Promise<number | undefined> => {
    const { games, directory, outbox, time } = this.#options;
    const { gameId, since } = parseTimerId(id);
    currentSpan()?.set(subjectAttributes({ gameId }));

    // Reading a game commits what is due in it: that is how a timer evicts a player, plays a bot, or starts a lobby.
    const game = await games.inspect(gameId);
    // It may yet be mended.
    if (game === "damaged") return time.now() + DAMAGED_GAME_RETRY_MS;

    // A game's first timer is as old as the game. That is its lobby's, or the clock of a table that starts full.
    const wasNeverCreated = kind === "lobby" ? game?.createdAt !== since : kind === EVICTION && !game;
    if (wasNeverCreated) await directory.remove(gameId, since);
    if (!game) return undefined;

    const needed = this.of(game).find((timer) => timer.id === id);
    if (!needed || needed.dueAt > time.now()) return needed?.dueAt;

    if (isOwedCall(needed)) await outbox.send(game);
    else if (KINDS[kind].queue === "expiries") await this.deleteGame(game);
    // It fell due just after the game was read.
    else return needed.dueAt;
    return undefined;
  };

  /** Deletes an ended game with its list entries and timers, once it owes nothing more. */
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

  /** The id of every stored game. They come in the order of a game's life, so none is missed by moving on meanwhile. */
  async *allGameIds(): AsyncGenerator<string[]> {
    yield* this.openGameIds();
    yield* this.#gameIdsWith("campaign-expiry");
    yield* this.#gameIdsWith("expiry");
  }

  /** Gives a game the timers that it needs, at their present times. */
  async reindex(game: Game): Promise<void> {
    const { scheduler } = this.#options;
    // If a campaign still holds money for an ended game, prize-service asks about it by itself.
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
    // After the time was set back, a timer that the game had already is due sooner.
    const added = this.#onlyOf(after, before && before.updatedAt <= after.updatedAt ? before : undefined);
    return added.length > 0 ? this.#options.scheduler.add(added) : undefined;
  }

  afterCommit(before: Game | undefined, after: Game): void {
    const { scheduler, outbox } = this.#options;

    for (const timer of this.#onlyOf(after, before)) {
      // A job would cost more than the call, so there is one only if the call fails. The outbox logs that.
      if (isOwedCall(timer))
        outbox.send(after).then(
          () => scheduler.cancel(timer),
          () => scheduler.arm(timer),
        );
      else if (KINDS[timer.kind].queue === "timers") scheduler.arm(timer);
    }

    // A lobby's countdown and a bot's pause can stop and start again under the same id, so they are left to fire.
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
