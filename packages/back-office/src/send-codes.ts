import type { LaddersClient } from "@ladders/client/web";
import type { WrittenCode } from "./codes-file.js";

/** So many of the longest codes fit in a request. */
const CODES_PER_CALL = 1000;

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
