import { checkZone, readTime } from "@ladders/back-office/local-time";
import { quoted } from "@ladders/board-input";
import { proto } from "@ladders/client";
import { durationToProto } from "@ladders/contracts";
import { UsageError } from "../usage-error.js";
import type { WrittenTerms } from "./terms-file.js";
import { toSoloTerms } from "./written-solo.js";

/**
 * Written terms as the API takes them, and notes on how they were read. For a change, `current` gives the time
 * zone and the half of the prize table that weren't written.
 */
export function toCampaign(
  written: WrittenTerms,
  current?: proto.Campaign,
  gamesEach?: number,
): { campaign: proto.Campaign; notes: string[] } {
  const { timeZone = current?.timeZone, prizeTable } = written;
  // A stored campaign may have a zone that a new one couldn't.
  const zone =
    timeZone && timeZone === current?.timeZone ? timeZone : checkZone("time_zone", timeZone || "UTC");

  const read = (edge: "start" | "end", text: string | null | undefined) =>
    typeof text === "string" ? readTime(text, { field: `${edge}_time`, zone, edge }) : undefined;
  const start = read("start", written.startTime);
  const end = read("end", written.endTime === "never" ? null : written.endTime);

  const placed = written.solo ? toSoloTerms(written.solo, gamesEach) : undefined;

  const terms = {
    ...written,
    solo: placed?.solo,
    prizeTable: prizeTable && { ...current?.prizeTable, ...givenOnly(prizeTable) },
    startTime: start?.time,
    endTime: end?.time,
    botsAfter: readWait("bots_after", written.botsAfter, "never"),
    turnTimeout: readWait("turn_timeout", written.turnTimeout, "default"),
  };
  return {
    // `fromPartial` takes null for a default too, although its type doesn't say so.
    campaign: proto.Campaign.fromPartial(terms as Partial<proto.Campaign>),
    notes: [start?.note, end?.note, ...(placed?.notes ?? [])].filter((note) => note !== undefined),
  };
}

/** A bare number is refused, since it could be seconds, minutes or milliseconds. */
function readWait(
  field: string,
  text: string | null | undefined,
  wordForNone: string,
): proto.Campaign["botsAfter"] {
  const written = (text ?? wordForNone).trim().toLowerCase();
  if (written === wordForNone) return undefined;

  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?(s|secs?|seconds?|m|mins?|minutes?)$/.exec(written) ?? [];
  if (!unit)
    throw new UsageError(
      `${field} must be a wait such as 30s or 2m, or ${wordForNone}, and not ${quoted(text ?? "")}`,
    );
  return durationToProto(Math.round(Number(amount) * (unit.startsWith("m") ? 60_000 : 1000)));
}

export function givenOnly<Terms extends object>(terms: Terms): Partial<Terms> {
  return Object.fromEntries(
    Object.entries(terms).filter(([, value]) => value !== undefined),
  ) as Partial<Terms>;
}
