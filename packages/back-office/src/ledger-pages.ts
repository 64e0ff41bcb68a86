import type { LaddersClient, proto } from "@ladders/client/web";

/** The server lowers this to its own limit. */
const PAGE_SIZE = 1000;

export type LedgerRange = Partial<proto.CountLedgerEntriesRequest>;

/** The entries in a range, oldest first. The last page is empty. */
export async function* ledgerPages(
  prize: LaddersClient["prize"],
  range: LedgerRange,
  options: { signal?: AbortSignal } = {},
): AsyncGenerator<proto.LedgerEntry[]> {
  let afterSequence: number | undefined = range.afterSequence ?? 0;

  while (afterSequence !== undefined) {
    const request = { ...range, afterSequence, pageSize: PAGE_SIZE };
    const { entries }: proto.ListLedgerEntriesResponse = await prize.listLedgerEntries(request, options);
    yield entries;
    afterSequence = entries.at(-1)?.sequence;
  }
}
