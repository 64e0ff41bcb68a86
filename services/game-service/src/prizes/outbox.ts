import { payoutFromProto, prizeTableToProto } from "@ladders/contracts";
import { awaitsSettlement, type Command, type Game, prizeWinners } from "@ladders/rules";
import { invalidField, type Logger, RpcError } from "@ladders/service-kit";
import type { Games } from "../games/games.js";
import { entrantsOf, type Holds } from "./holds.js";
import type { PrizeClient } from "./prize-client.js";

/**
 * Makes the last call to prize-service for an ended game: its settlement, or the release of its holds. Both are safe to
 * repeat.
 */
export class Outbox {
  readonly #games: Games;
  readonly #prizes: PrizeClient;
  readonly #holds: Holds;
  readonly #log: Logger;

  constructor(games: Games, prizes: PrizeClient, holds: Holds, log: Logger) {
    this.#games = games;
    this.#prizes = prizes;
    this.#holds = holds;
    this.#log = log;
  }

  /** Makes the call, and records any payment in the game. It throws if prize-service doesn't answer. */
  async send(game: Game): Promise<void> {
    if (awaitsSettlement(game)) await this.#pay(game);
    else await this.#holds.report(game);
  }

  /** Enters a game's prizes in the ledger, if the ledger lacks them. */
  async settleAgain(game: Game): Promise<void> {
    if (awaitsSettlement(game)) return this.#pay(game);
    if (game.payouts.length === 0) throw invalidField("game_id", "names a game that has no prize to pay");
    await this.#settle(game);
  }

  async #pay(game: Game): Promise<void> {
    const gameId = game.setup.id;
    const requestId = `settle-${gameId}`;
    const answer = await this.#askForPayment(game, requestId);
    await this.#games.submit(gameId, answer);

    const facts = { requestId, ...subjectOf(game) };
    if (answer.type === "recordPayouts") this.#log.info(facts, "game paid");
    else this.#log.error(facts, "prize-service refused to pay a game; run `ladders audit`");
  }

  async #askForPayment(game: Game, requestId: string): Promise<Command> {
    try {
      const payouts = await this.#settle(game);
      return { type: "recordPayouts", payouts: payouts.map(payoutFromProto) };
    } catch (err) {
      if (err instanceof RpcError && err.reason === "SETTLEMENT_CONFLICT") {
        return { type: "recordSettlementFailure", reason: `${err.reason}: ${err.message}` };
      }
      this.#log.warn({ requestId, ...subjectOf(game), err }, "prize-service hasn't paid a game yet");
      throw err;
    }
  }

  #settle(game: Game) {
    const { id: gameId, shortestMoves, prizeTable, campaignId } = game.setup;
    return this.#prizes.settle({
      gameId,
      shortestMoves,
      winners: prizeWinners(game).map(({ playerId, name, moves }) => ({ playerId, name, moves })),
      prizeTable: prizeTable && prizeTableToProto(prizeTable),
      campaignId,
      playerIds: campaignId ? entrantsOf(game) : [],
    });
  }
}

function subjectOf({ setup }: Game) {
  return { gameId: setup.id, campaignId: setup.campaignId || undefined };
}
