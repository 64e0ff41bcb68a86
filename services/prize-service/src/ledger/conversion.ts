import { PRIZE_KINDS, proto } from "@ladders/contracts";
import type { Entry, PayoutPosting } from "./stored-format.js";

export function entryToProto(entry: Entry): proto.LedgerEntry {
  const kind = proto.LedgerEntryKind[`LEDGER_ENTRY_KIND_${entry.kind}`];
  const prizeKind =
    entry.kind === "PAYOUT" && entry.prizeKind
      ? PRIZE_KINDS[entry.prizeKind]
      : proto.PrizeKind.PRIZE_KIND_UNSPECIFIED;
  return proto.LedgerEntry.fromPartial({ ...entry, kind, prizeKind, time: new Date(entry.time) });
}

export function payoutToProto(entry: Entry<PayoutPosting>): proto.Payout {
  return proto.Payout.fromPartial({ ...entry, totalCents: entry.cents, time: new Date(entry.time) });
}
