// Who may still join a game, and how a latecomer catches up.
import type { Refusal } from "../refusal.js";
import { type Game, hasEnded, type Seat } from "./game.js";

const MAX_LOBBY_JOINS = 50;
const LATE_JOIN_MOVES = 2;

/** Why a newcomer can't join now; undefined if they can. */
export function joinRefusal(game: Game): Refusal | undefined {
  if (hasEnded(game)) return { reason: "GAME_OVER", message: "this game has ended; join another" };

  const closedBecause = game.status === "lobby" ? whyLobbyIsClosed(game) : whyLateJoinIsClosed(game);
  if (closedBecause) return { reason: "JOIN_CLOSED", message: closedBecause };

  const { maxSeats } = game.setup;
  if (game.seats.length < maxSeats) return undefined;
  return {
    reason: "GAME_FULL",
    message: "every seat is taken; join another game",
    metadata: { max_seats: `${maxSeats}` },
  };
}

function whyLobbyIsClosed({ joinedIds, setup }: Game): string | undefined {
  const isAtLimit = joinedIds.length >= Math.max(MAX_LOBBY_JOINS, setup.maxSeats);
  return isAtLimit ? "this lobby has had all the joins it can take; join another game" : undefined;
}

function whyLateJoinIsClosed({ setup, seats, winnerIds }: Game): string | undefined {
  if (setup.mode === "turnBased") return "a turn-based game takes nobody after its start; join another game";
  if (winnerIds.length > 0) return "somebody has already reached the final cell; join another game";

  // Players who have gone keep their seats, so their leaving never lets a newcomer in.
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

/** A late joiner is catching up until they first have as many moves as the furthest active player. */
export function endCatchUps(seats: readonly Seat[]): readonly Seat[] {
  if (!seats.some((seat) => seat.catchingUp)) return seats;

  const furthest = Math.max(...seats.map((seat) => (seat.presence === "active" ? seat.moves : 0)));
  const isOver = (seat: Seat) => seat.presence !== "active" || seat.moves >= furthest;
  return seats.map((seat) => (seat.catchingUp && isOver(seat) ? { ...seat, catchingUp: false } : seat));
}

/** While anybody is catching up, all the others are frozen. */
export function isFrozen(seat: Seat, seats: readonly Seat[]): boolean {
  return !seat.catchingUp && seats.some((other) => other.catchingUp);
}
