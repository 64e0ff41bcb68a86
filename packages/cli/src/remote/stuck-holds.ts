// The audit's check that nothing stays held. prize-service knows the holds, and only game-service knows the games.
import { setTimeout as sleep } from "node:timers/promises";
import { type LaddersClient, LaddersError } from "@ladders/client";
import pLimit from "p-limit";
import { awaitsPayment, isLive } from "../live/game-state.js";
import { plural, printNotes } from "../text.js";

const FIRST_PAUSE_MS = 500;
const CONCURRENT_READS = 20;

interface HoldsCheck {
  readonly heldGameIds: readonly string[];
  /** Gives `heldGameIds` anew. That is a whole audit, so the pauses between looks double. */
  lookAgain(): Promise<readonly string[]>;
  /** How long a release may be on its way. */
  readonly waitMs: number;
}

/** The games that no longer need their holds, and still have them after the wait. */
export async function findStuckHolds(
  game: LaddersClient["game"],
  { heldGameIds, lookAgain, waitMs }: HoldsCheck,
): Promise<string[]> {
  const needs = await pLimit(CONCURRENT_READS).map(heldGameIds, (gameId) => needsHold(game, gameId));
  let suspects = heldGameIds.filter((_, index) => !needs[index]);
  if (suspects.length === 0) return [];

  printNotes([
    `looking again at the holds of ${plural(suspects.length, "game")}, which may be on their way back`,
  ]);
  const giveUpAt = performance.now() + waitMs;

  // Even with no wait there is a second look, since a game may have ended after the first.
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs *= 2) {
    const leftMs = Math.max(0, giveUpAt - performance.now());
    await sleep(Math.min(pauseMs, leftMs));

    const held = new Set(await lookAgain());
    suspects = suspects.filter((gameId) => held.has(gameId));
    if (suspects.length === 0 || leftMs <= pauseMs) return suspects;
  }
}

async function needsHold(client: LaddersClient["game"], gameId: string): Promise<boolean> {
  try {
    const { game } = await client.getGame({ gameId });
    return game !== undefined && (isLive(game) || awaitsPayment(game));
  } catch (error) {
    // The game is missing or damaged.
    if (error instanceof LaddersError && error.metadata.game_id === gameId) return false;
    throw error;
  }
}
