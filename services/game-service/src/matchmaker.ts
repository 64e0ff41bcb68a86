import { type Game, hasEnded, MAX_SEATS, type Player, STANDARD_RULES } from "@ladders/rules";
import { CallQueues, overloaded, RpcError } from "@ladders/service-kit";
import type { Claims } from "./creation/claims.js";
import type { Creator } from "./creation/creator.js";
import type { GameRequest, Requester } from "./creation/planner.js";
import type { Games, Sender } from "./games/games.js";
import { keys } from "./keys.js";
import { randomId } from "./random-id.js";
import type { Seating } from "./seating.js";
import { Slots } from "./slots.js";

const MAX_WAITING = 5000;

/** With this many waiting for the open lobby, a replica has players enough to fill one of its own. */
const RUSH_JOINS = 10 * MAX_SEATS;
const MAX_EXTRA_LOBBIES = 10;

/** One campaign's joins on this replica. */
interface Joins {
  atOpenLobby: number;
  atExtraLobbies: number;
  /** The key of an extra lobby, once for each seat in it that nobody is on their way to. */
  readonly freeSeats: string[];
}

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
 *
 * The open lobby fills no faster however many replicas there are. So in a rush, each also fills extra lobbies by itself.
 */
export class Matchmaker {
  readonly #options: MatchmakerOptions;
  readonly #slots: Slots;
  readonly #joins = new Map<string, Joins>();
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

    const joins = this.#joins.get(campaignId) ?? { atOpenLobby: 0, atExtraLobbies: 0, freeSeats: [] };
    const isExtra = joins.atOpenLobby >= RUSH_JOINS && joins.atExtraLobbies < MAX_EXTRA_LOBBIES * MAX_SEATS;
    if (isExtra && joins.freeSeats.length === 0)
      joins.freeSeats.push(...Array<string>(MAX_SEATS).fill(keys.extraQuickGame(randomId())));

    const where = isExtra ? "atExtraLobbies" : "atOpenLobby";
    const findSeat = () => this.#findSeat(player, campaignId, sender, joins.freeSeats);
    this.#joins.set(campaignId, joins);
    joins[where]++;

    try {
      return await (isExtra ? findSeat() : this.#joinQueues.run(campaignId, sender, findSeat));
    } finally {
      this.#slots.release(player.playerId);
      joins[where]--;
      // After a rush, players must meet in the open lobby again.
      if (joins.atOpenLobby + joins.atExtraLobbies === 0) this.#joins.delete(campaignId);
    }
  }

  /** A quick game can also be joined by its id, and is then the one that `join` returns. */
  async noteJoin(playerId: string, game: Game): Promise<void> {
    if (!game.setup.quick || hasEnded(game)) return;

    const { claims } = this.#options;
    const key = keys.quickGameOf(playerId, game.setup.campaignId ?? "");
    await claims.swap(key, await claims.read(key), game.setup.id);
  }

  /** The player's key names a game before they join it, so racing calls and retries all end up in the same one. */
  async #findSeat(
    player: Player,
    campaignId: string,
    sender: Sender & Requester,
    freeSeats: string[],
  ): Promise<Game> {
    const { creator, claims, turnTimeoutMs } = this.#options;
    const key = keys.quickGameOf(player.playerId, campaignId);
    const unaffordableIds = new Set<string>();
    const accepts = ({ status, joinable, setup }: Game) =>
      status === "lobby" && joinable && !unaffordableIds.has(setup.id);

    let extraKey = freeSeats.pop();
    let claimedId: string | undefined;
    try {
      while (!sender.closed) {
        const claim = await claims.read(key);
        if (claim) {
          const game = await this.#tryToJoin(claim.gameId, player, sender);
          if (claim.gameId === claimedId) extraKey = undefined;
          if (game === "unaffordable") unaffordableIds.add(claim.gameId);
          else if (game) return game;
        }

        const lobbyKey = extraKey ? { key: extraKey } : { key: keys.openQuickGame(campaignId), accepts };
        const lobby = await creator.findOrCreate(
          lobbyKey,
          quickGameRequest(turnTimeoutMs, campaignId),
          sender,
        );
        if (await claims.swap(key, claim, lobby.setup.id)) claimedId = lobby.setup.id;
      }
      throw new RpcError("UNAVAILABLE", "the call was cancelled");
    } finally {
      // The player had a game already, or was refused.
      if (extraKey) freeSeats.push(extraKey);
    }
  }

  /** Undefined if the game is gone, or has no seat for the player. */
  async #tryToJoin(
    gameId: string,
    player: Player,
    sender: Sender & Requester,
  ): Promise<Game | "unaffordable" | undefined> {
    const { games, seating } = this.#options;
    if (!(await games.findIntact(gameId))) return undefined;

    try {
      const { game, refusal } = await seating.join(gameId, player, sender, true);
      return refusal || hasEnded(game) ? undefined : game;
    } catch (error) {
      if (isUnaffordable(error)) return "unaffordable";
      throw error;
    }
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
