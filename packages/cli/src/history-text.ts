// A customer's history in words.

import { kindOf } from "@ladders/back-office/ledger-rows";
import { labelMoney, proto } from "@ladders/contracts";

const { TableOutcome, DeliveryState } = proto;

const OUTCOMES: Partial<Record<proto.TableOutcome, string>> = {
  [TableOutcome.TABLE_OUTCOME_PLAYING]: "playing",
  [TableOutcome.TABLE_OUTCOME_WON]: "won",
  [TableOutcome.TABLE_OUTCOME_LOST]: "lost",
  [TableOutcome.TABLE_OUTCOME_LEFT]: "left",
  [TableOutcome.TABLE_OUTCOME_EVICTED]: "evicted for missing a deadline",
  [TableOutcome.TABLE_OUTCOME_ABANDONED]: "abandoned",
};

const DELIVERIES: Partial<Record<proto.DeliveryState, string>> = {
  [DeliveryState.DELIVERY_STATE_DELIVERED]: "webhook delivered",
  [DeliveryState.DELIVERY_STATE_PENDING]: "webhook not delivered yet",
  [DeliveryState.DELIVERY_STATE_FAILED]: "webhook failed",
  [DeliveryState.DELIVERY_STATE_NO_WEBHOOK]: "no webhook",
};

export function describeOutcome({ outcome }: proto.TableGame): string {
  return OUTCOMES[outcome] ?? "unknown";
}

/** One sentence, without the event's time and campaign. */
export function describeEvent(event: proto.HistoryEvent): string {
  const { grant, acceptance, soloGame, tableGame, entry } = event;

  if (grant) return describeGrant(grant);
  if (acceptance) return `Accepted the conditions, version ${acceptance.version}`;
  if (soloGame)
    return `Solo game ${soloGame.number}: ${soloGame.prizeId ? `won ${soloGame.prizeId}` : "no prize"}`;
  if (tableGame) return describeTableGame(tableGame);
  if (entry) return `${describeEntry(entry)}; ${describeDelivery(event)}`;
  return "An event that this release doesn't know";
}

function describeGrant({ requestId, count, left, revokeTime, revokedCount }: proto.Grant): string {
  const state = revokeTime ? `revoked, which took back ${revokedCount}` : `${left} unused`;
  return `Grant ${requestId} of ${count} ${count === 1 ? "entry" : "entries"}: ${state}`;
}

function describeTableGame(game: proto.TableGame): string {
  const { gameId, outcome, winnerIds, prizeCents, currency, note } = game;
  const prize = prizeCents > 0 ? ` ${labelMoney(prizeCents, currency)}` : "";
  const othersWon = outcome !== TableOutcome.TABLE_OUTCOME_WON && winnerIds.length > 0;

  const winners = othersWon ? `; won by ${winnerIds.join(", ")}` : "";
  return `Game ${gameId}: ${describeOutcome(game)}${prize}${winners}${note && `. ${note}`}`;
}

function describeEntry(entry: proto.LedgerEntry): string {
  const { sequence, cents, currency, prizeId, code, operatorId, note } = entry;
  const amount = labelMoney(cents, currency);
  const kind = kindOf(entry).toLowerCase();

  if (kind !== "payout")
    return `Ledger entry ${sequence}: ${kind} of ${amount} by ${operatorId}${note && ` (${note})`}`;
  return `Ledger entry ${sequence}: prize ${cents > 0 ? `of ${amount}` : `${prizeId} ${code}`.trim()}`;
}

function describeDelivery({ deliveryState, deliveryError }: proto.HistoryEvent): string {
  return `${DELIVERIES[deliveryState] ?? "webhook unknown"}${deliveryError && ` (${deliveryError})`}`;
}
