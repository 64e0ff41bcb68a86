import type { Fact } from "./event.js";
import type { Game, Seat } from "./game.js";

export const STANDARD_TURN_TIMEOUT_MS = 120_000;
export const MIN_TURN_TIMEOUT_MS = 100;
export const MAX_TURN_TIMEOUT_MS = 3_600_000;

/** A gap in service longer than this is an outage, and is not the players' fault. */
export const OUTAGE_MS = 5000;

/** Whether the game's last event lies so far ahead that the server's time must have been set back since. */
export function wasTimeSetBack(game: Game, now: number): boolean {
  return game.updatedAt - now > OUTAGE_MS;
}

/** The deadline of a player who may roll. A running clock is kept: only an outage moves it. A bot has none. */
export function deadlineFor(game: Game, seat: Seat, cause: Fact, now: number): number | undefined {
  const { setup } = game;
  if (setup.turnTimeoutMs === undefined || seat.bot) return undefined;
  if (wasTimeSetBack(game, now)) return now + setup.turnTimeoutMs;

  const deadline = seat.deadline ?? now + setup.turnTimeoutMs;
  if (cause.type !== "deadlinesExtended") return deadline;
  return Math.max(deadline, cause.outageEndedAt + setup.turnTimeoutMs);
}

/** Whether some deadline is earlier than the end of the outage plus a full turn. */
export function needsExtension({ seats, setup }: Game, outageEndedAt: number): boolean {
  const earliestAllowed = outageEndedAt + (setup.turnTimeoutMs ?? 0);
  return seats.some(({ deadline }) => deadline !== undefined && deadline < earliestAllowed);
}

/** A player is overdue after their deadline, not at it. */
export function overdueSeats(game: Game, now: number): Seat[] {
  return game.seats.filter(({ deadline }) => deadline !== undefined && now > deadline);
}

/** The first moment at which somebody will be overdue, unless they roll. */
export function nextEvictionAt(game: Game): number | undefined {
  const earliest = game.seats.reduce((least, { deadline = least }) => Math.min(least, deadline), Infinity);
  return earliest === Infinity ? undefined : earliest + 1;
}
