import { MAX_MOVES } from "../board/move-rules.js";
import {
  activeSeats,
  type Game,
  hasActivePerson,
  nextMoveNumber,
  type Seat,
  type SeatState,
  seatOf,
} from "./game.js";
import { isFrozen } from "./joining.js";

/** Who may roll now. In a running game, nobody means that it is over. */
export function seatsToRoll(game: Game): Seat[] {
  if (game.status !== "running" || !hasActivePerson(game)) return [];
  if (game.setup.mode === "turnBased") return nextInTurn(game);

  const active = activeSeats(game);
  const fewestMoves = Math.min(...active.map((seat) => seat.moves));
  if (fewestMoves >= lastMoveNumber(game)) return [];

  return active.filter((seat) => seat.moves === fewestMoves && !isFrozen(seat, active));
}

/** One at a time, in order of joining. The first to arrive ends the game, unless two or more play on for places. */
function nextInTurn(game: Game): Seat[] {
  const racing = activeSeats(game).filter((seat) => !game.places?.includes(seat.playerId));
  const playsOn = game.setup.tableRules?.playForPlaces && racing.length > 1;
  if (game.winnerIds.length > 0 && !playsOn) return [];

  const fewestMoves = Math.min(...racing.map((seat) => seat.moves));
  return fewestMoves < MAX_MOVES ? racing.filter((seat) => seat.moves === fewestMoves).slice(0, 1) : [];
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
