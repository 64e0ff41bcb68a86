import { proto } from "@ladders/client/web";
import { labelMoney } from "@ladders/contracts";

const { LEDGER_ENTRY_KIND_WITHDRAWAL, LEDGER_ENTRY_KIND_CORRECTION } = proto.LedgerEntryKind;

/** "Withdrawal of $5", or "Prize: A free coffee ($3.50)". */
export function describeEntry(entry: proto.LedgerEntry, prizeTitle = entry.prizeId): string {
  const { kind, cents, prizeId, prizeCents, currency } = entry;

  if (kind === LEDGER_ENTRY_KIND_WITHDRAWAL) return `Withdrawal of ${labelMoney(-cents, currency)}`;
  if (kind === LEDGER_ENTRY_KIND_CORRECTION) return `Correction of ${labelMoney(cents, currency)}`;
  return prizeId
    ? `Prize: ${prizeTitle} (${labelMoney(prizeCents, currency)})`
    : `Prize of ${labelMoney(cents, currency)}`;
}
