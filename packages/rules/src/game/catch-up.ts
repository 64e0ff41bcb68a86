import type { Seat } from "./game.js";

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
