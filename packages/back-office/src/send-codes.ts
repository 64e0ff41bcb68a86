import type { LaddersClient } from "@ladders/client/web";
import type { WrittenCode } from "./codes-file.js";
import { countOf } from "./counts.js";

/** So many of the longest codes fit in a request. */
const CODES_PER_CALL = 1000;
const LISTED_DUPLICATES = 20;

/** Adds codes to a prize's stock. After a failure it is safe to send them all again. */
export async function sendCodes(
  { campaign }: LaddersClient,
  campaignId: string,
  prizeId: string,
  written: readonly WrittenCode[],
) {
  const duplicateLines: number[] = [];
  let left = 0;

  for (let start = 0; start < written.length; start += CODES_PER_CALL) {
    const batch = written.slice(start, start + CODES_PER_CALL);
    const response = await campaign.addCodes({ campaignId, prizeId, codes: batch.map(({ code }) => code) });

    duplicateLines.push(...response.duplicateIndexes.map((index) => batch[index]?.line ?? 0));
    left = response.left;
  }
  return { duplicateLines, left };
}

export function describeDuplicates(lines: readonly number[]): string {
  const listed =
    lines.slice(0, LISTED_DUPLICATES).join(", ") + (lines.length > LISTED_DUPLICATES ? " and more" : "");
  return `Skipped ${countOf(lines.length, "duplicate")}, on ${lines.length === 1 ? "line" : "lines"} ${listed}.`;
}
