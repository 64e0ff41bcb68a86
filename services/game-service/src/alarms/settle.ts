import { LaddersError } from "@ladders/client";
import { payoutFromProto, prizeTableToProto } from "@ladders/contracts";
import type { Command, Game } from "@ladders/rules";
import type { Parts } from "../parts.js";

const SERVICE = { id: "game-service", name: "game-service", role: "service", guest: false } as const;
const TOKEN_LIFETIME_S = 3600;
const CALL_TIMEOUT_MS = 3000;

/** Asks prize-service to pay a finished game, and records its answer. Returns false if none came. */
export async function settle(parts: Parts, game: Game): Promise<boolean> {
  const gameId = game.setup.id;
  const requestId = `settle-${gameId}`;

  const answer = await askForPayment(parts, game, requestId).catch((err: unknown) => {
    parts.logger.warn({ requestId, gameId, err }, "prize-service hasn't paid a game yet");
  });
  if (!answer) return false;

  await parts.rooms.submit(gameId, answer);
  if (answer.type === "recordPayouts") parts.logger.info({ requestId, gameId }, "game paid");
  else parts.logger.error({ requestId, gameId }, "prize-service refused to pay a game; run `ladders audit`");
  return true;
}

async function askForPayment({ services, tokens }: Parts, game: Game, requestId: string): Promise<Command> {
  const { id: gameId, shortestMoves, prizeTable } = game.setup;
  const winners = game.seats.filter((seat) => game.winnerIds.includes(seat.playerId));
  const request = { gameId, shortestMoves, winners, prizeTable: prizeTable && prizeTableToProto(prizeTable) };

  const { prize } = services.withToken(await tokens.mint(SERVICE, TOKEN_LIFETIME_S));
  try {
    const { payouts } = await prize.settleGame(request, {
      requestId,
      timeoutMs: CALL_TIMEOUT_MS,
      retry: false,
    });
    return { type: "recordPayouts", payouts: payouts.map(payoutFromProto) };
  } catch (error) {
    // Anything else can be put right, even a wrong secret, and the winners must then still be paid.
    if (!(error instanceof LaddersError) || error.reason !== "SETTLEMENT_CONFLICT") throw error;
    return { type: "recordSettlementFailure", reason: error.message };
  }
}
