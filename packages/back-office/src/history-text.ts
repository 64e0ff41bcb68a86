// A customer's history in words.
import { labelMoney, proto } from "@ladders/contracts";
import { countOf } from "./counts.js";

const { DeliveryState, LedgerEntryKind, TableOutcome } = proto;

const OUTCOMES: Partial<Record<proto.TableOutcome, string>> = {
  [TableOutcome.TABLE_OUTCOME_PLAYING]: "Is playing at a table",
  [TableOutcome.TABLE_OUTCOME_WON]: "Won at a table",
  [TableOutcome.TABLE_OUTCOME_LOST]: "Lost at a table",
  [TableOutcome.TABLE_OUTCOME_LEFT]: "Left a table",
  [TableOutcome.TABLE_OUTCOME_EVICTED]: "Was evicted from a table for missing a deadline",
  [TableOutcome.TABLE_OUTCOME_ABANDONED]: "Sat at a table whose game was abandoned",
};

/** An event that isn't a ledger entry has none of these states. */
export const DELIVERIES: Partial<Record<proto.DeliveryState, string>> = {
  [DeliveryState.DELIVERY_STATE_DELIVERED]: "Webhook delivered",
  [DeliveryState.DELIVERY_STATE_PENDING]: "Webhook waiting",
  [DeliveryState.DELIVERY_STATE_FAILED]: "Webhook failed",
  [DeliveryState.DELIVERY_STATE_NO_WEBHOOK]: "No webhook",
};

/** A headline and then details, without the event's time, campaign and delivery. The campaign gives prizes their titles. */
export function describeEvent(event: proto.HistoryEvent, campaign?: proto.Campaign): string[] {
  const { grant, acceptance, soloGame, tableGame, entry, deliveryError } = event;
  const titleOf = (prizeId: string) =>
    campaign?.solo?.prizes.find(({ id }) => id === prizeId)?.title || prizeId;

  if (grant) {
    const rest = grant.revokeTime ? `${grant.revokedCount} taken back` : `${grant.left} unused`;
    return [`Was granted ${countOf(grant.count, "entry", "entries")}`, grant.requestId, rest];
  }
  if (acceptance) return [`Accepted version ${acceptance.version} of the conditions`];
  if (soloGame)
    return [`Played solo game ${soloGame.number}, and won ${titleOf(soloGame.prizeId) || "nothing"}`];
  if (tableGame) return describeTableGame(tableGame);
  if (!entry) return ["An event that this release doesn't know"];

  return [
    describeEntry(entry, titleOf(entry.prizeId)),
    `ledger entry ${entry.sequence}`,
    entry.code && `code ${entry.code}`,
    entry.operatorId && `by ${entry.operatorId}`,
    entry.note,
    deliveryError,
  ].filter(Boolean);
}

/** "Withdrawal of $5", or "Prize: A free coffee ($3.50)". */
export function describeEntry(entry: proto.LedgerEntry, prizeTitle = entry.prizeId): string {
  const { kind, cents, prizeId, prizeCents, currency } = entry;
  const money = (amount: number) => labelMoney(amount, currency);

  if (kind === LedgerEntryKind.LEDGER_ENTRY_KIND_WITHDRAWAL) return `Withdrawal of ${money(-cents)}`;
  if (kind === LedgerEntryKind.LEDGER_ENTRY_KIND_CORRECTION) return `Correction of ${money(cents)}`;
  return prizeId ? `Prize: ${prizeTitle} (${money(prizeCents)})` : `Prize of ${money(cents)}`;
}

function describeTableGame(game: proto.TableGame): string[] {
  const { gameId, outcome, winnerIds, prizeCents, currency, note } = game;
  const othersWon = outcome !== TableOutcome.TABLE_OUTCOME_WON && winnerIds.length > 0;

  return [
    OUTCOMES[outcome] ?? "Sat at a table",
    prizeCents > 0 ? labelMoney(prizeCents, currency) : "",
    `game ${gameId}`,
    othersWon ? `won by ${winnerIds.join(", ")}` : "",
    note,
  ].filter(Boolean);
}
