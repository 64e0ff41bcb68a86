import { type Game, isClosed } from "@ladders/rules";

// Loading or sending this many events costs about as much as a call.
const EVENTS_PER_READ = 50;

/**
 * What reading a game counts against the rate limit, on top of the call. A closed game costs more, since it isn't
 * cached.
 */
export function costOfGame(game: Game): number {
  return isClosed(game) ? costOfEvents(Math.min(game.sequence, 256)) : 0.25;
}

export function costOfEvents(count: number): number {
  return count / EVENTS_PER_READ;
}
