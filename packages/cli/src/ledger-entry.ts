// A ledger entry as the commands print it.
import { proto } from "@ladders/client";

/** Proto JSON that keeps the fields that are 0 or empty. */
export function entryJson(entry: proto.LedgerEntry) {
  return {
    ...entry,
    kind: proto.ledgerEntryKindToJSON(entry.kind),
    prizeKind: proto.prizeKindToJSON(entry.prizeKind),
  };
}
