import { type Game, hasEnded, MAX_SEATS, type Player, STANDARD_RULES } from "@ladders/rules";
import { RpcError } from "@ladders/service-kit";
import pLimit from "p-limit";
import type { Claims } from "./creation/claims.js";
import type { Creator } from "./creation/creator.js";
import type { GameRequest, Requester } from "./creation/planner.js";
import type { Games, Sender } from "./games/games.js";
import { keys } from "./keys.js";
import { Slots } from "./slots.js";

const MAX_WAITING = 5000;

const OPEN_GAME = {
  key: keys.openQuickGame,
  accepts: (game: Game) => game.status === "lobby" && game.joinable,
};

interface MatchmakerSettings {
  readonly turnTimeoutMs: number;
  readonly maxJoinsPerCaller: number;
}

/** Seats players in quick games. One lobby is open at a time, and a player is in one quick game at a time. */
export class Matchmaker {
  readonly #games: Games;
  readonly #creator: Creator;
  readonly #claims: Claims;
  readonly #quickGame: GameRequest;
  readonly #slots: Slots;
  // If everybody tried one lobby at once, nearly all would be turned away, again and again.
  readonly #joinQueue = pLimit(MAX_SEATS);

  constructor(games: Games, creator: Creator, claims: Claims, settings: MatchmakerSettings) {
    this.#games = games;
    this.#creator = creator;
    this.#claims = claims;
    this.#quickGame = quickGameRequest(settings.turnTimeoutMs);
    this.#slots = new Slots(settings.maxJoinsPerCaller);
  }

  /** The player's live quick game, or else the open one with them seated in it. */
  async join(player: Player, sender: Sender & Requester): Promise<Game> {
    if (this.#joinQueue.pendingCount >= MAX_WAITING) {
      throw new RpcError("UNAVAILABLE", "too many players are waiting for a seat; retry");
    }
    if (!this.#slots.take(player.playerId)) {
      throw this.#slots.refusal("you have too many quick joins waiting; one is enough");
    }

    return this.#joinQueue(() => this.#findSeat(player, sender)).finally(() =>
      this.#slots.release(player.playerId),
    );
  }

  /** A quick game can also be joined by its id, and is then the one that `join` returns. */
  async noteJoin(playerId: string, game: Game): Promise<void> {
    if (!game.setup.quick || hasEnded(game)) return;

    const key = keys.quickGameOf(playerId);
    await this.#claims.swap(key, await this.#claims.read(key), game.setup.id);
  }

  /** The player's key names a game before they join it, so racing calls and retries all end up in the same one. */
  async #findSeat(player: Player, sender: Sender & Requester): Promise<Game> {
    const key = keys.quickGameOf(player.playerId);

    while (!sender.closed) {
      const claim = await this.#claims.read(key);
      if (claim && (await this.#games.find(claim.gameId))) {
        const { game, refusal } = await this.#games.submit(
          claim.gameId,
          { type: "join", player, lobbyOnly: true },
          sender,
        );
        if (!refusal && !hasEnded(game)) return game;
      }

      const open = await this.#creator.findOrCreate(OPEN_GAME, this.#quickGame, sender);
      await this.#claims.swap(key, claim, open.setup.id);
    }
    throw new RpcError("UNAVAILABLE", "the call was cancelled");
  }
}

function quickGameRequest(turnTimeoutMs: number): GameRequest {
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
  };
}
