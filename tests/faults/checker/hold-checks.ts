// A game's end releases all its holds, so it isn't enough that none is left after a run. Each is timed as well.
import type { Event, Hold, Period } from "./history.js";
import type { Run } from "./lookups.js";

const RELEASE_LIMIT_MS = 15_000;

/** A hold with no seat is released within the limit, unless a fault stops the services again first. */
export function* checkReleases(run: Run): Generator<string> {
  for (const hold of run.holds) {
    const waitedMs = seatlessMs(hold, run);
    if (waitedMs > RELEASE_LIMIT_MS)
      yield `game ${hold.gameId}: ${hold.playerId} had a hold and no seat for ${waitedMs} ms with no fault`;
  }

  for (const gameId of run.audit.heldGameIds) yield `game ${gameId}: the audit finds a hold for it`;
}

/** The longest that a hold was seen with no seat behind it, while the services were undisturbed. */
export function seatlessMs(hold: Hold, { findGame, disruptions }: Run): number {
  const seated = seatedPeriods(findGame(hold.gameId)?.log ?? [], hold.playerId);
  const excused = [...seated, ...disruptions].filter(
    ({ start, end }) => end > hold.start && start < hold.end,
  );

  let longestMs = 0;
  let since = hold.start;
  for (const { start, end } of excused.sort((one, other) => one.start - other.start)) {
    longestMs = Math.max(longestMs, start - since);
    since = Math.max(since, end);
  }
  return Math.max(longestMs, hold.end - since);
}

/** Once a game has started, a seat needs its hold until the game has been paid or abandoned. */
function seatedPeriods(log: readonly Event[], wantedId: string): Period[] {
  const periods: { start: number; end: number }[] = [];
  let hasStarted = false;

  for (const { kind, playerId, time } of log) {
    if (kind === "gameStarted") hasStarted = true;
    if (kind === "playerJoined" && playerId === wantedId)
      periods.push({ start: time, end: Number.POSITIVE_INFINITY });

    const hasLeftLobby = kind === "playerLeft" && playerId === wantedId && !hasStarted;
    const latest = periods.at(-1);
    if (latest && (hasLeftLobby || kind === "prizesPaid" || kind === "gameAbandoned"))
      latest.end = Math.min(latest.end, time);
  }
  return periods;
}
