import { proto } from "@ladders/contracts";
import type { Entry, PayoutPosting } from "./stored-format.js";

export function entryToProto(entry: Entry): proto.LedgerEntry {
  const kind = proto.LedgerEntryKind[`LEDGER_ENTRY_KIND_${entry.kind}`];
  return proto.LedgerEntry.fromPartial({ ...entry, kind, time: new Date(entry.time) });
}

export function payoutToProto(entry: Entry<PayoutPosting>): proto.Payout {
  return proto.Payout.fromPartial({ ...entry, totalCents: entry.cents, time: new Date(entry.time) });
}
