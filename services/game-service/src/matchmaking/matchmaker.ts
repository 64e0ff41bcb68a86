import { type Game, hasEnded, MAX_SEATS, type Player } from "@ladders/rules";
import { CallQueues, overloaded, RpcError } from "@ladders/service-kit";
import type { Claims } from "../creation/claims.js";
import type { Creator } from "../creation/creator.js";
import { type Requester, standardRequest } from "../creation/planner.js";
import type { Games, Sender } from "../games/games.js";
import { keys } from "../keys.js";
import type { Seating } from "../seating.js";
import { Slots } from "../slots.js";
import { type Arrival, Arrivals } from "./arrivals.js";
import type { SeatLeases } from "./seat-leases.js";

const MAX_WAITING = 5000;

interface MatchmakerOptions {
  readonly games: Games;
  readonly seating: Seating;
  readonly creator: Creator;
  readonly claims: Claims;
  readonly leases: SeatLeases;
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
  readonly #arrivals = new Arrivals();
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
  async join(
    player: Player,
    campaignId: string,
    sender: Sender & Requester,
    leaseMs?: number,
  ): Promise<Game> {
    if (!this.#slots.take(player.playerId)) {
      throw this.#slots.refusal("you have too many quick joins waiting; one is enough");
    }

    const arrival = this.#arrivals.add(campaignId);
    const findSeat = () => this.#findSeat(player, campaignId, sender, arrival);
    try {
      const game = await (arrival.skipsQueue
        ? findSeat()
        : this.#joinQueues.run(campaignId, sender, findSeat));
      await this.#options.leases.set(game, player.playerId, leaseMs);
      return game;
    } finally {
      this.#slots.release(player.playerId);
      arrival.end();
    }
  }

  /** A quick game can also be joined by its id, and is then the one that `join` returns. */
  async noteJoin(playerId: string, game: Game, leaseMs?: number): Promise<void> {
    if (!game.setup.quick || hasEnded(game)) return;

    const { claims, leases } = this.#options;
    await leases.set(game, playerId, leaseMs);

    const key = keys.quickGameOf(playerId, game.setup.campaignId ?? "");
    await claims.swap(key, await claims.read(key), game.setup.id);
  }

  /** The player's key names a game before they join it, so racing calls and retries all end up in the same one. */
  async #findSeat(
    player: Player,
    campaignId: string,
    sender: Sender & Requester,
    arrival: Arrival,
  ): Promise<Game> {
    const { creator, claims, turnTimeoutMs } = this.#options;
    const key = keys.quickGameOf(player.playerId, campaignId);
    const request = {
      ...standardRequest(turnTimeoutMs),
      autoStartPlayers: MAX_SEATS,
      quick: true,
      campaignId,
    };
    const unaffordableIds = new Set<string>();
    const accepts = ({ status, joinable, setup }: Game) =>
      status === "lobby" && joinable && !unaffordableIds.has(setup.id);

    let claimedId: string | undefined;

    arrival.reserveSeat();
    while (!sender.closed) {
      const claim = await claims.read(key);
      if (claim) {
        const game = await this.#tryToJoin(claim.gameId, player, sender);
        if (claim.gameId === claimedId) arrival.useSeat();
        if (game === "unaffordable") unaffordableIds.add(claim.gameId);
        else if (game) return game;
      }

      const { extraKey } = arrival;
      const lobbyKey = extraKey ? { key: extraKey } : { key: keys.openQuickGame(campaignId), accepts };
      const lobby = await creator.findOrCreate(lobbyKey, request, sender);
      if (await claims.swap(key, claim, lobby.setup.id)) claimedId = lobby.setup.id;
    }
    throw new RpcError("UNAVAILABLE", "the call was cancelled");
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
