import { type LaddersClient, LaddersError } from "@ladders/client";
import { payoutFromProto, prizeTableToProto } from "@ladders/contracts";
import { awaitsSettlement, type Command, type Game } from "@ladders/rules";
import { type Logger, RpcError, type Tokens } from "@ladders/service-kit";
import type { Games } from "./games/games.js";

const SERVICE = { id: "game-service", name: "game-service", role: "service", guest: false } as const;
const TOKEN_LIFETIME_S = 3600;
const CALL_TIMEOUT_MS = 3000;

/** The calls that a game owes to prize-service. They follow from its state, and each can be repeated. */
export class Outbox {
  readonly #games: Games;
  readonly #services: LaddersClient;
  readonly #tokens: Tokens;
  readonly #log: Logger;

  constructor(games: Games, services: LaddersClient, tokens: Tokens, log: Logger) {
    this.#games = games;
    this.#services = services;
    this.#tokens = tokens;
    this.#log = log;
  }

  /** Makes the calls, and records their answers in the game. Fails unless all were answered. */
  async send(game: Game): Promise<void> {
    if (!awaitsSettlement(game)) return;

    const gameId = game.setup.id;
    const requestId = `settle-${gameId}`;
    const answer = await this.#settle(game, requestId);
    await this.#games.submit(gameId, answer);

    if (answer.type === "recordPayouts") this.#log.info({ requestId, gameId }, "game paid");
    else this.#log.error({ requestId, gameId }, "prize-service refused to pay a game; run `ladders audit`");
  }

  async #settle(game: Game, requestId: string): Promise<Command> {
    const { id: gameId, shortestMoves, prizeTable } = game.setup;
    const winners = game.seats.filter((seat) => game.winnerIds.includes(seat.playerId));
    const request = {
      gameId,
      shortestMoves,
      winners,
      prizeTable: prizeTable && prizeTableToProto(prizeTable),
    };

    const { prize } = this.#services.withToken(await this.#tokens.mint(SERVICE, TOKEN_LIFETIME_S));
    try {
      const { payouts } = await prize.settleGame(request, {
        requestId,
        timeoutMs: CALL_TIMEOUT_MS,
        retry: false,
      });
      return { type: "recordPayouts", payouts: payouts.map(payoutFromProto) };
    } catch (cause) {
      if (cause instanceof LaddersError && cause.reason === "SETTLEMENT_CONFLICT") {
        return { type: "recordSettlementFailure", reason: cause.message };
      }
      // Anything else can be put right, even a wrong secret, and the winners must then still be paid.
      throw new RpcError("UNAVAILABLE", "prize-service hasn't paid a game yet", { cause });
    }
  }
}
