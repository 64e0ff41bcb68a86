import { type Game, hasEnded, MAX_SEATS, type Player, STANDARD_RULES } from "@ladders/rules";
import { RpcError } from "@ladders/service-kit";
import { CallQueues, overloaded } from "./call-queues.js";
import type { Claims } from "./creation/claims.js";
import type { Creator } from "./creation/creator.js";
import type { GameRequest, Requester } from "./creation/planner.js";
import type { Games, Sender } from "./games/games.js";
import { keys } from "./keys.js";
import type { Seating } from "./seating.js";
import { Slots } from "./slots.js";

const MAX_WAITING = 5000;

interface MatchmakerOptions {
  readonly games: Games;
  readonly seating: Seating;
  readonly creator: Creator;
  readonly claims: Claims;
  readonly turnTimeoutMs: number;
  readonly maxJoinsPerCaller: number;
}

/**
 * Seats players in quick games. One lobby is open at a time, and a player is in one quick game at a time. That holds
 * for each campaign apart, and for the games outside any, whose campaign id is empty.
 */
export class Matchmaker {
  readonly #options: MatchmakerOptions;
  readonly #slots: Slots;
  // If everybody tried one lobby at once, nearly all would be turned away, again and again.
  readonly #joinQueues = new CallQueues({
    concurrency: MAX_SEATS,
    maxCalls: MAX_WAITING,
    refusal: () => overloaded("too many players are waiting for a seat"),
  });

  constructor(options: MatchmakerOptions) {
    this.#options = options;
    this.#slots = new Slots(options.maxJoinsPerCaller);
  }

  /** The player's live quick game, or else the open one with them seated in it. */
  async join(player: Player, campaignId: string, sender: Sender & Requester): Promise<Game> {
    if (!this.#slots.take(player.playerId)) {
      throw this.#slots.refusal("you have too many quick joins waiting; one is enough");
    }

    return this.#joinQueues
      .run(campaignId, sender, () => this.#findSeat(player, campaignId, sender))
      .finally(() => this.#slots.release(player.playerId));
  }

  /** A quick game can also be joined by its id, and is then the one that `join` returns. */
  async noteJoin(playerId: string, game: Game): Promise<void> {
    if (!game.setup.quick || hasEnded(game)) return;

    const { claims } = this.#options;
    const key = keys.quickGameOf(playerId, game.setup.campaignId ?? "");
    await claims.swap(key, await claims.read(key), game.setup.id);
  }

  /** The player's key names a game before they join it, so racing calls and retries all end up in the same one. */
  async #findSeat(player: Player, campaignId: string, sender: Sender & Requester): Promise<Game> {
    const { games, seating, creator, claims, turnTimeoutMs } = this.#options;
    const key = keys.quickGameOf(player.playerId, campaignId);
    let unaffordableId: string | undefined;
    const accepts = (game: Game) =>
      game.status === "lobby" && game.joinable && game.setup.id !== unaffordableId;

    while (!sender.closed) {
      const claim = await claims.read(key);
      if (claim && (await games.findIntact(claim.gameId))) {
        try {
          const { game, refusal } = await seating.join(claim.gameId, player, sender, true);
          if (!refusal && !hasEnded(game)) return game;
        } catch (error) {
          if (!isUnaffordable(error)) throw error;
          unaffordableId = claim.gameId;
        }
      }

      const openGame = { key: keys.openQuickGame(campaignId), accepts };
      const open = await creator.findOrCreate(openGame, quickGameRequest(turnTimeoutMs, campaignId), sender);
      await claims.swap(key, claim, open.setup.id);
    }
    throw new RpcError("UNAVAILABLE", "the call was cancelled");
  }
}

/** Whether a campaign is still open, but can't cover the richer table that a game was created with. */
function isUnaffordable(error: unknown): boolean {
  return error instanceof RpcError && error.reason === "CAMPAIGN_SPENT" && "game_id" in error.metadata;
}

function quickGameRequest(turnTimeoutMs: number, campaignId: string): GameRequest {
  return {
    mode: "lockstep",
    board: undefined,
    boardSpec: {},
    boardSeed: "",
    rules: STANDARD_RULES,
    diceScripts: [],
    turnTimeoutMs,
    payPrizes: undefined,
    autoStartPlayers: MAX_SEATS,
    quick: true,
    unlisted: false,
    campaignId,
    invitedPlayerIds: [],
  };
}
