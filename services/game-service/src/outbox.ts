import { payoutFromProto, prizeTableToProto } from "@ladders/contracts";
import { awaitsSettlement, type Command, type Game, hasEnded, prizeWinners } from "@ladders/rules";
import { invalidField, type Logger, RpcError } from "@ladders/service-kit";
import type { Games } from "./games/games.js";
import type { PrizeClient } from "./prize-client.js";

const LAST_SEQUENCE = 2 ** 32 - 1;

/** The calls that a game owes to prize-service. They follow from its state, and each can be repeated. */
export class Outbox {
  readonly #games: Games;
  readonly #prizes: PrizeClient;
  readonly #log: Logger;

  constructor(games: Games, prizes: PrizeClient, log: Logger) {
    this.#games = games;
    this.#prizes = prizes;
    this.#log = log;
  }

  /** Makes the calls, and records their answers in the game. Fails unless all were answered. */
  async send(game: Game): Promise<void> {
    if (awaitsSettlement(game)) await this.#pay(game);
    else if (game.setup.campaignId && game.payouts.length === 0) await this.#releaseHolds(game);
  }

  /** Has a game's prizes entered in the ledger, unless they are there. */
  async settleAgain(game: Game): Promise<void> {
    if (awaitsSettlement(game)) return this.#pay(game);
    if (game.payouts.length === 0) throw invalidField("game_id", "names a game that has no prize to pay");
    await this.#requestSettlement(game, `settle-${game.setup.id}`);
  }

  /** Gives back all that any campaign holds for a game which can't be read. */
  releaseLostGame(gameId: string): Promise<void> {
    return this.#prizes.release({ gameId, sequence: LAST_SEQUENCE, ended: true });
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
      const { payouts } = await this.#requestSettlement(game, requestId);
      return { type: "recordPayouts", payouts: payouts.map(payoutFromProto) };
    } catch (err) {
      if (err instanceof RpcError && err.reason === "SETTLEMENT_CONFLICT") {
        return { type: "recordSettlementFailure", reason: `${err.reason}: ${err.message}` };
      }
      this.#log.warn({ requestId, ...subjectOf(game), err }, "prize-service hasn't paid a game yet");
      throw err;
    }
  }

  #requestSettlement(game: Game, requestId: string) {
    const { id: gameId, shortestMoves, prizeTable, campaignId } = game.setup;
    const request = {
      gameId,
      shortestMoves,
      winners: prizeWinners(game).map(({ playerId, name, moves }) => ({ playerId, name, moves })),
      prizeTable: prizeTable && prizeTableToProto(prizeTable),
      campaignId,
      playerIds: campaignId ? entrantsOf(game) : [],
    };
    // The timer retries, and meanwhile holds no place in its queue.
    return this.#prizes.call(requestId, ({ prize }, options) =>
      prize.settleGame(request, { ...options, retry: false }),
    );
  }

  async #releaseHolds(game: Game): Promise<void> {
    const { id: gameId, campaignId } = game.setup;
    const request = {
      campaignId,
      gameId,
      sequence: game.sequence,
      epoch: epochOf(game),
      joinable: game.joinable,
      playerIds: entrantsOf(game),
      mostCents: game.status === "running" ? await this.#games.mostPayableCents(game) : undefined,
      ended: hasEnded(game),
    };

    await this.#prizes.release(request).catch((err: unknown) => {
      this.#log.warn({ ...subjectOf(game), err }, "prize-service hasn't released a game's holds yet");
      throw err;
    });
  }
}

/**
 * Rises when a seat is given up in the lobby, and at the start. Within an epoch, a join that the rules refuse stays
 * refused, so a hold that is good for one epoch only can be released with no fear that its join may yet land.
 */
export function epochOf({ joinedIds, seats, startedAt }: Game): number {
  return joinedIds.length - seats.length + (startedAt === undefined ? 0 : 1);
}

function subjectOf({ setup }: Game) {
  return { gameId: setup.id, campaignId: setup.campaignId || undefined };
}

/** Whose entries a campaign's game uses up. */
function entrantsOf(game: Game): string[] {
  const isVoid = hasEnded(game) && (game.startedAt === undefined || game.cancelledBy !== undefined);
  return isVoid ? [] : game.seats.filter((seat) => !seat.bot).map((seat) => seat.playerId);
}
