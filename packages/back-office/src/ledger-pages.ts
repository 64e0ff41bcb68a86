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
  async function readAfter(afterSequence: number): Promise<proto.LedgerEntry[]> {
    const request = { ...range, afterSequence, pageSize: PAGE_SIZE };
    return (await prize.listLedgerEntries(request, options)).entries;
  }

  let reading: Promise<proto.LedgerEntry[]> | undefined = readAfter(range.afterSequence ?? 0);
  while (reading) {
    const entries: proto.LedgerEntry[] = await reading;
    const last = entries.at(-1);

    // The server reads the next page while the caller works on this one, and may fail after the caller has stopped.
    reading = last && readAfter(last.sequence);
    reading?.catch(() => {});
    yield entries;
  }
}
