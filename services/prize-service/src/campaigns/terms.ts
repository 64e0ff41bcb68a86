// A campaign's terms, and what they come to at a given time.
import { proto } from "@ladders/contracts";
import { MIN_PLAYERS, topPrizeCents } from "@ladders/rules";
import { invalidField } from "@ladders/service-kit";
import { DateTime } from "luxon";

const { CampaignState } = proto;

/** It is stored as JSON, so its fields are part of the ledger's format. Times are milliseconds since the epoch. */
export interface Terms {
  readonly title: string;
  readonly prizeTable: { readonly winnerCents: number; readonly bumperCents: readonly number[] };
  readonly budgetCents: number;
  readonly startTime: number;
  readonly endTime?: number | undefined;
  readonly timeZone: string;
  /** 0 is no limit. */
  readonly entriesPerDay: number;
  readonly entriesPerPlayer: number;
  readonly allowGuests: boolean;
  readonly paused: boolean;
  /** In milliseconds. Without it, no bot ever joins. */
  readonly botsAfter?: number | undefined;
}

/** Terms as an operator gives them: with no start time, the campaign starts now. */
export interface GivenTerms extends Omit<Terms, "startTime"> {
  readonly startTime?: number | undefined;
}

/** A campaign as it was at one instant. */
export interface Campaign {
  readonly id: string;
  readonly terms: Terms;
  readonly version: string;
  readonly paidCents: number;
  readonly state: proto.CampaignState;
  /** Redis's time at that instant. */
  readonly readAt: number;
}

export function smallestGameCents({ prizeTable }: Terms): number {
  return MIN_PLAYERS * topPrizeCents(prizeTable);
}

export function checkSchedule({ startTime, endTime }: Terms): void {
  if (endTime === undefined || endTime > startTime) return;
  throw invalidField("campaign.end_time", `must be after the start, ${new Date(startTime).toISOString()}`);
}

export function checkBudget(terms: Terms): void {
  const least = smallestGameCents(terms);
  if (terms.budgetCents >= least) return;
  throw invalidField(
    "campaign.budget_cents",
    `must cover one game: at least two top prizes, which are ${least} cents`,
  );
}

export function stateOf(terms: Terms, paidCents: number, now: number): proto.CampaignState {
  if (now >= (terms.endTime ?? Number.POSITIVE_INFINITY)) return CampaignState.CAMPAIGN_STATE_ENDED;
  if (terms.budgetCents - paidCents < smallestGameCents(terms)) return CampaignState.CAMPAIGN_STATE_SPENT;
  if (terms.paused) return CampaignState.CAMPAIGN_STATE_PAUSED;
  return now < terms.startTime ? CampaignState.CAMPAIGN_STATE_SCHEDULED : CampaignState.CAMPAIGN_STATE_OPEN;
}

interface Day {
  /** YYYY-MM-DD */
  readonly date: string;
  readonly startTime: number;
  readonly endTime: number;
}

/** The campaign's day at a time, or some days before. With summer time a day may have 23 hours, or no midnight. */
export function dayOf({ timeZone }: Pick<Terms, "timeZone">, time: number, daysBefore = 0): Day {
  const local = DateTime.fromMillis(time, { zone: timeZone }).minus({ days: daysBefore });
  return {
    date: local.toISODate() ?? "",
    startTime: local.startOf("day").toMillis(),
    endTime: local.plus({ days: 1 }).startOf("day").toMillis(),
  };
}

/** How many more seats a player may take today, and if none, when they get another. */
export function allowance(
  terms: Terms,
  used: { readonly today: number; readonly inAll: number },
  today: Day,
): { entriesLeft?: number; nextEntryTime?: number } {
  const leftOf = (limit: number, count: number) =>
    limit > 0 ? Math.max(0, limit - count) : Number.POSITIVE_INFINITY;
  const leftInAll = leftOf(terms.entriesPerPlayer, used.inAll);
  const entriesLeft = Math.min(leftInAll, leftOf(terms.entriesPerDay, used.today));
  if (!Number.isFinite(entriesLeft)) return {};

  const hasTomorrow = today.endTime < (terms.endTime ?? Number.POSITIVE_INFINITY);
  return entriesLeft === 0 && leftInAll > 0 && hasTomorrow
    ? { entriesLeft, nextEntryTime: today.endTime }
    : { entriesLeft };
}
