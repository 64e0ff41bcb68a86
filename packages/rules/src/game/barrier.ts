import { MAX_MOVES } from "../board/move-rules.js";
import { activeSeats, type Game, nextMoveNumber, type Seat, type SeatState, seatOf } from "./game.js";
import { isFrozen } from "./joining.js";

/** Who may roll now. In a running game, nobody means that it is over. */
export function seatsToRoll(game: Game): Seat[] {
  if (game.status !== "running") return [];

  const active = activeSeats(game);
  const fewestMoves = Math.min(...active.map((seat) => seat.moves));
  if (fewestMoves >= lastMoveNumber(game)) return [];

  const behind = active.filter((seat) => seat.moves === fewestMoves && !isFrozen(seat, active));
  if (game.setup.mode === "lockstep") return behind;

  // One at a time, in order of joining, and the first to arrive ends the game.
  return game.winnerIds.length === 0 ? behind.slice(0, 1) : [];
}

/** Once somebody has won, the others play up to the winning move, since they may tie. */
function lastMoveNumber(game: Game): number {
  const [winnerId] = game.winnerIds;
  const winner = winnerId === undefined ? undefined : seatOf(game, winnerId);
  return winner?.moves ?? MAX_MOVES;
}

export function seatState(game: Game, seat: Seat, toRoll: readonly Seat[]): SeatState {
  if (game.winnerIds.includes(seat.playerId)) return "won";
  if (seat.presence !== "active") return seat.presence;
  if (toRoll.includes(seat)) return "toRoll";
  return toRoll.length > 0 && isFrozen(seat, game.seats) ? "frozen" : "waiting";
}

/** The number of the move being played, or else of the last one played. */
export function currentRound(game: Game, [nextToRoll]: readonly Seat[]): number {
  return nextToRoll ? nextMoveNumber(nextToRoll) : Math.max(0, ...game.seats.map((seat) => seat.moves));
}
