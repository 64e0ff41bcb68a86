import type { Refusal } from "../refusal.js";
import { type Game, hasEnded } from "./game.js";

const MAX_LOBBY_JOINS = 50;
const LATE_JOIN_MOVES = 2;

/** Why a newcomer can't join now; undefined if they can. */
export function doorRefusal(game: Game): Refusal | undefined {
  if (hasEnded(game)) return { reason: "GAME_OVER", message: "this game has ended; join another" };

  const closedBecause = game.status === "lobby" ? whyLobbyIsClosed(game) : whyLateJoinIsClosed(game);
  if (closedBecause) return { reason: "JOIN_CLOSED", message: closedBecause };

  const isFull = game.seats.length >= game.setup.maxSeats;
  return isFull ? { reason: "GAME_FULL", message: "every seat is taken; join another game" } : undefined;
}

function whyLobbyIsClosed({ joinedIds, setup }: Game): string | undefined {
  const isWornOut = joinedIds.length >= Math.max(MAX_LOBBY_JOINS, setup.maxSeats);
  return isWornOut ? "this lobby has had all the joins it can take; join another game" : undefined;
}

function whyLateJoinIsClosed({ setup, seats, winnerIds }: Game): string | undefined {
  if (setup.mode === "turnBased") return "a turn-based game takes nobody after its start; join another game";
  if (winnerIds.length > 0) return "somebody has already reached the final cell; join another game";

  // Players who have gone keep their seats, so the door stays shut behind them.
  const isTooLate = seats.some((seat) => seat.moves > LATE_JOIN_MOVES);
  return isTooLate ? "somebody has already made a third move; join another game" : undefined;
}

/**
 * Whether every move with this number lies after all lower-numbered ones in a game's log. A latecomer can
 * play move 1 after the others' move 2, but nobody joins after a third.
 */
export function isPlayedInOrder(moveNumber: number): boolean {
  return moveNumber > LATE_JOIN_MOVES;
}
