// The ledger as the rows of an export.
import { proto } from "@ladders/contracts";
import type { Cell } from "./csv.js";

/** A spreadsheet has 1,048,576 rows, and the header takes one. */
export const MAX_ROWS = 2 ** 20 - 1;

const COLUMNS: Record<string, (entry: proto.LedgerEntry) => Cell> = {
  sequence: (entry) => entry.sequence,
  time: (entry) => entry.time ?? "",
  kind: kindOf,
  player_id: (entry) => entry.playerId,
  name: (entry) => entry.name,
  cents: (entry) => entry.cents,
  balance_cents: (entry) => entry.balanceCents,
  game_id: (entry) => entry.gameId,
  request_id: (entry) => entry.requestId,
  operator_id: (entry) => entry.operatorId,
  note: (entry) => entry.note,
  campaign_id: (entry) => entry.campaignId,
  currency: (entry) => entry.currency,
  prize_id: (entry) => entry.prizeId,
  prize_cents: (entry) => (entry.prizeId ? entry.prizeCents : ""),
  code: (entry) => entry.code,
};

export const COLUMN_NAMES = Object.keys(COLUMNS);

export function cellsOf(entry: proto.LedgerEntry): Cell[] {
  return Object.values(COLUMNS).map((cellOf) => cellOf(entry));
}

/** "PAYOUT", "WITHDRAWAL" or "CORRECTION". */
export function kindOf({ kind }: proto.LedgerEntry): string {
  return proto.ledgerEntryKindToJSON(kind).replace("LEDGER_ENTRY_KIND_", "");
}
