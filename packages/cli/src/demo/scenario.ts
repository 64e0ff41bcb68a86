import { type LaddersClient, LaddersError } from "@ladders/client";
import type { PlayerThread } from "./player-thread.js";

export const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eve"];

/** The last player goes silent after this move. No standard board can be won before move 5. */
export const LAST_MOVE_OF_SILENT_PLAYER = 3;

const STARTERS = 2;
const MOVES_BEFORE_LATE_JOIN = 2;

/** Seats the players and tells them when to begin. Each step waits for the one before, never for a time. */
export async function runScenario(
  operator: LaddersClient,
  gameId: string,
  players: readonly PlayerThread[],
): Promise<void> {
  const starters = players.slice(0, STARTERS);
  const latecomers = players.slice(STARTERS);

  for (const { client } of starters) await client.game.joinGame({ gameId });
  await operator.game.startGame({ gameId });

  // They pause here, since nobody may join after a third move.
  await Promise.all(starters.map((player) => player.roll(gameId, 1, MOVES_BEFORE_LATE_JOIN)));
  for (const { client } of latecomers) await client.game.joinGame({ gameId }).catch(unlessGameOver);

  await Promise.all([
    ...starters.map((player) => player.roll(gameId, MOVES_BEFORE_LATE_JOIN + 1)),
    ...latecomers.map((player) =>
      player.roll(gameId, 1, player === players.at(-1) ? LAST_MOVE_OF_SILENT_PLAYER : undefined),
    ),
  ]);
}

/** A stalled machine can cost both starters their seats. */
function unlessGameOver(error: unknown): void {
  if (!(error instanceof LaddersError && error.reason === "GAME_OVER")) throw error;
}
