// How long a failed entry waits, and how long the whole endpoint does.
import type { Failure } from "./endpoint.js";

const SHORTEST_DELAY_MS = 1000;
const LONGEST_RETRY_MS = 3600_000;
const GIVE_UP_MS = 3 * 24 * 3600_000;

/** A pause delays every entry, and yet one entry that breaks the receiver can cause a 502. So pauses are kept short. */
export const LONGEST_PAUSE_MS = 60_000;
const LONGEST_RETRY_AFTER_MS = 24 * 3600_000;

const OVERLOAD_STATUSES = [429, 502, 504];

/**
 * An entry waits for as long as it has been failing, so its delays double. The random part spreads out entries that
 * failed together.
 */
export function retryDelayMs(failingForMs: number): number | undefined {
  if (failingForMs >= GIVE_UP_MS) return undefined;

  const delayMs = Math.min(Math.max(failingForMs, SHORTEST_DELAY_MS), LONGEST_RETRY_MS);
  return Math.round(delayMs * (1 - Math.random() / 10));
}

/** How long to pause all sending after this failure. It is 0 if the failure concerns only its own entry. */
export function pauseMs(
  { status = 0, retryAfter = "" }: Failure,
  overloadedForMs: number,
  now: number,
): number {
  // Retry-After is a number of seconds or a date.
  const askedMs = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
  if (askedMs > 0) return Math.min(askedMs, LONGEST_RETRY_AFTER_MS);

  if (!OVERLOAD_STATUSES.includes(status)) return 0;
  return Math.min(Math.max(overloadedForMs, SHORTEST_DELAY_MS), LONGEST_PAUSE_MS);
}
