// A ledger entry as the commands print it.
import { proto } from "@ladders/client";

/** "PAYOUT", "WITHDRAWAL" or "CORRECTION". */
export function kindOf({ kind }: proto.LedgerEntry): string {
  return proto.ledgerEntryKindToJSON(kind).replace("LEDGER_ENTRY_KIND_", "");
}

/** Proto JSON that keeps the fields that are 0 or empty. */
export function entryJson(entry: proto.LedgerEntry) {
  return {
    ...entry,
    kind: proto.ledgerEntryKindToJSON(entry.kind),
    prizeKind: proto.prizeKindToJSON(entry.prizeKind),
  };
}
