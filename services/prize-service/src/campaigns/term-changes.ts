import { isDeepStrictEqual } from "node:util";
import type { Terms } from "./terms.js";

/** The terms that differ, for an audit record. A new campaign has no `before`. */
export function termChanges(before: Terms | undefined, after: Terms) {
  const old = before ? readable(before) : {};
  const present = readable(after);

  const names = [...new Set([...Object.keys(old), ...Object.keys(present)])];
  const changed = names.filter((name) => !isDeepStrictEqual(old[name], present[name]));
  const pick = (terms: Record<string, unknown>) =>
    Object.fromEntries(changed.map((name) => [name, terms[name]]));
  return { before: pick(old), after: pick(present) };
}

/** Writes times and durations as proto JSON does, and leaves out the fields that only this service uses. */
function readable({ isLimitDefault: _, carriedDay: __, ...terms }: Terms): Record<string, unknown> {
  const { startTime, endTime, botsAfter, turnTimeout } = terms;
  const json = JSON.stringify({
    ...terms,
    // A solo campaign is stored with a prize table, which it never pays by.
    prizeTable: terms.solo ? undefined : terms.prizeTable,
    startTime: new Date(startTime),
    endTime: endTime && new Date(endTime),
    botsAfter: botsAfter && `${botsAfter / 1000}s`,
    turnTimeout: turnTimeout && `${turnTimeout / 1000}s`,
  });
  return JSON.parse(json);
}
