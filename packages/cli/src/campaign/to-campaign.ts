import { proto } from "@ladders/client";
import { checkZone, readTime } from "../local-time.js";
import type { WrittenTerms } from "./terms-file.js";

/**
 * Written terms as the API takes them, and notes on how their times were read. For a change, `current` gives the time
 * zone and the half of the prize table that weren't written.
 */
export function toCampaign(
  written: WrittenTerms,
  current?: proto.Campaign,
): { campaign: proto.Campaign; notes: string[] } {
  const { timeZone = current?.timeZone, prizeTable } = written;
  const zone = checkZone("time_zone", timeZone || "UTC");

  const read = (edge: "start" | "end", text: string | null | undefined) =>
    typeof text === "string" ? readTime(text, { field: `${edge}_time`, zone, edge }) : undefined;
  const start = read("start", written.startTime);
  const end = read("end", written.endTime === "never" ? null : written.endTime);

  const terms = {
    ...written,
    prizeTable: prizeTable && { ...current?.prizeTable, ...givenOnly(prizeTable) },
    startTime: start?.time,
    endTime: end?.time,
  };
  return {
    // `fromPartial` takes null for a default too, although its type doesn't say so.
    campaign: proto.Campaign.fromPartial(terms as Partial<proto.Campaign>),
    notes: [start?.note, end?.note].filter((note) => note !== undefined),
  };
}

export function givenOnly<Terms extends object>(terms: Terms): Partial<Terms> {
  return Object.fromEntries(
    Object.entries(terms).filter(([, value]) => value !== undefined),
  ) as Partial<Terms>;
}
