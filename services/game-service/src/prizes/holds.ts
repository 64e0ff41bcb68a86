import { proto } from "@ladders/contracts";
import { awaitsSettlement, type Game, type GameSetup, hasEnded, topPrizeCents } from "@ladders/rules";
import { type Caller, type Logger, type RpcError, whyClosed } from "@ladders/service-kit";
import { COMMIT_WINDOW_MS, type CommitListener, type Games } from "../games/games.js";
import type { Heartbeat } from "../games/heartbeat.js";
import { randomId } from "../random-id.js";
import { type PrizeClient, refusalIn } from "./prize-client.js";

/** An attempt to seat somebody must decide its commit within this time. */
const ATTEMPT_MS = 4000;

/**
 * After this long, an attempt's commit has either landed or never will. The extra second allows for a cluster's clocks.
 */
export const ATTEMPT_LIFETIME_MS = ATTEMPT_MS + COMMIT_WINDOW_MS + 1000;

const FULL_PAGE_OF_CHECKS = 200;
const LAST_SEQUENCE = 2 ** 32 - 1;

/** One try at seating some players in a game. Outside a campaign it needs no holds, and is never refused. */
interface Attempt {
  /** Whether the seats are held. They are held for all the players or for none. */
  readonly isHeld: boolean;
  /** For each player, the campaign's refusal, if it has one for them. */
  readonly refusals: readonly (RpcError | undefined)[];
  /** Call this just before the commit. If it returns false, the hold may be about to expire, so don't commit. */
  isInTime(): boolean;
  /**
   * Tells prize-service that the attempt is over, and who now sits in the game. Pass undefined if no game was stored.
   * It never throws.
   *
   * Don't call it if the commit's outcome is unknown. The attempt then expires, and prize-service asks about the game.
   */
  finish(game: Game | undefined, urgency?: "report" | "confirm"): Promise<void>;
}

/**
 * Keeps a campaign's holds in step with its games' seats. A lost report does no harm, because prize-service keeps
 * asking about every lobby and every hold whose seat hasn't been confirmed.
 */
export class Holds implements CommitListener {
  readonly #games: Games;
  readonly #prizes: PrizeClient;
  readonly #time: Heartbeat;
  readonly #log: Logger;

  constructor(games: Games, prizes: PrizeClient, time: Heartbeat, log: Logger) {
    this.#games = games;
    this.#prizes = prizes;
    this.#time = time;
    this.#log = log;
  }

  /** Asks for an entry and a hold for each player. `mostCents` is for a table that starts full. */
  async attempt(setup: GameSetup, players: readonly Caller[], mostCents?: number): Promise<Attempt> {
    const { id: gameId, campaignId, prizeTable } = setup;
    const beganAt = this.#time.now();
    const isInTime = () => this.#time.now() <= beganAt + ATTEMPT_MS;
    if (!campaignId || !prizeTable) return { isHeld: true, refusals: [], isInTime, finish: async () => {} };

    const attemptId = randomId();
    const finish: Attempt["finish"] = async (game, urgency = "report") => {
      try {
        await this.#prizes[urgency]({
          campaignId,
          gameId,
          attemptId,
          ...(game && (await this.#stateOf(game, mostCents))),
        });
      } catch (err) {
        this.#warn(setup, err);
      }
    };

    const expireTime = new Date(beganAt + ATTEMPT_LIFETIME_MS);
    const wanted = { campaignId, gameId, attemptId, expireTime, cents: topPrizeCents(prizeTable), mostCents };
    const outcomes = await this.#prizes.hold(
      players.map(({ id, guest }) => ({ ...wanted, playerId: id, guest })),
    );
    return {
      isHeld: outcomes.every(({ held }) => held),
      refusals: outcomes.map(refusalIn),
      isInTime,
      finish,
    };
  }

  /** Tells a game's campaign who sits in it. A failure is logged, and passed on. */
  async report(game: Game, readTime?: Date): Promise<void> {
    const { id: gameId, campaignId } = game.setup;
    try {
      await this.#prizes.report({ campaignId, gameId, readTime, ...(await this.#stateOf(game)) });
    } catch (err) {
      this.#warn(game.setup, err);
      throw err;
    }
  }

  /** Gives back all that any campaign holds for a game which can't be read. */
  releaseLostGame(gameId: string): Promise<void> {
    return this.#prizes.report({ gameId, sequence: LAST_SEQUENCE, ended: true });
  }

  /** Answers prize-service's questions about its holds. */
  async answerChecks(): Promise<void> {
    const { checks } = await this.#prizes.call(undefined, ({ campaign }, options) =>
      campaign.takeHoldChecks({}, { ...options, retry: false }),
    );

    await Promise.all(checks.map((check) => this.#answer(check)));
    if (checks.length === FULL_PAGE_OF_CHECKS) await this.answerChecks();
  }

  beforeCommit(): undefined {}

  /** Reports a game's start, which fixes its dice and so lowers its hold. If a join started it, that join reports it. */
  afterCommit(before: Game | undefined, after: Game): void {
    const hasStarted = before?.status === "lobby" && after.status === "running";
    if (hasStarted && after.setup.campaignId && before.seats.length === after.seats.length)
      this.report(after).catch(() => {});
  }

  async #answer({ campaignId, gameId, campaignState }: proto.HoldCheck): Promise<void> {
    const readTime = new Date(this.#time.now());
    const game = await this.#games.inspect(gameId);
    if (game === "damaged") return;
    if (!game) return this.#prizes.report({ campaignId, gameId, readTime });
    if (!waitsInVain(game, campaignState)) return this.report(game, readTime);

    // The game's end gives the entry back.
    const cancel = {
      type: "cancel",
      operatorId: "game-service",
      reason: `The campaign ${whyClosed(campaignState)}`,
    } as const;
    await this.#games.submit(gameId, cancel, { onlyIf: (latest) => waitsInVain(latest, campaignState) });
  }

  async #stateOf(game: Game, knownMostCents?: number): Promise<Partial<proto.HeldGame>> {
    // A game that is to be paid keeps its holds until then.
    const ended = hasEnded(game) && !awaitsSettlement(game);
    const mostCents =
      game.startedAt === undefined || ended
        ? undefined
        : (knownMostCents ?? (await this.#games.mostPayableCents(game)));
    return { sequence: game.sequence, playerIds: entrantsOf(game), mostCents, ended };
  }

  #warn({ id: gameId, campaignId }: GameSetup, err: unknown): void {
    this.#log.warn({ gameId, campaignId, err }, "prize-service hasn't heard who sits in a game yet");
  }
}

/** The players whose entries a game uses up. There are none if it was cancelled or ended without starting. */
export function entrantsOf(game: Game): string[] {
  const isVoid = hasEnded(game) && (game.startedAt === undefined || game.cancelledBy !== undefined);
  return isVoid ? [] : game.seats.filter((seat) => !seat.bot).map((seat) => seat.playerId);
}

/**
 * Whether a player is alone in the lobby of a campaign that has closed. If a bot is due to join them, they can still
 * play, unless the campaign is paused.
 */
function waitsInVain({ status, seats, setup }: Game, state: proto.CampaignState): boolean {
  if (status !== "lobby" || seats.length !== 1 || state === proto.CampaignState.CAMPAIGN_STATE_OPEN)
    return false;
  return setup.botsAfterMs === undefined || state === proto.CampaignState.CAMPAIGN_STATE_PAUSED;
}
