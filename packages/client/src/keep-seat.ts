import { durationToProto, proto } from "@ladders/contracts";
import type { LaddersClient } from "./ladders-client.js";
import { LaddersError } from "./ladders-error.js";
import { backOff } from "./retry.js";

/** Well within a quick game's countdown, so that a game doesn't start with somebody who had gone before it began. */
export const SEAT_LEASE: proto.JoinGameRequest["lease"] = durationToProto(5000);

const RENEW_AFTER_MS = 1000;
const RENEWAL_TIMEOUT_MS = 2000;

/**
 * Renews the lease of a seat in a quick game's lobby, and sits down again if it has run out. Resolves once the game
 * has started or the signal has aborted, with no renewal under way. Fails if the seat can't be had again.
 */
export async function keepSeat(client: LaddersClient, gameId: string, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    try {
      const { game } = await client.game.joinGame(
        { gameId, lease: SEAT_LEASE },
        { timeoutMs: RENEWAL_TIMEOUT_MS },
      );
      if (game?.status !== proto.GameStatus.GAME_STATUS_LOBBY) return;
    } catch (error) {
      if (!mayPass(error)) throw error;
    }
    await backOff(0, signal, RENEW_AFTER_MS);
  }
}

function mayPass(error: unknown): boolean {
  const reasons = ["UNAVAILABLE", "DEADLINE_EXCEEDED", "INTERNAL", "RATE_LIMITED", "CAMPAIGN_BUSY"];
  return error instanceof LaddersError && reasons.includes(error.reason);
}
