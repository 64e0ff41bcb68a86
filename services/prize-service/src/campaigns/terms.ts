// A campaign's terms, and what they come to at a given time.
import { proto } from "@ladders/contracts";
import { MIN_PLAYERS, topPrizeCents } from "@ladders/rules";
import { invalidField } from "@ladders/service-kit";
import { addDays, dateAt, startOfDate } from "./calendar.js";

const { CampaignState } = proto;

/** It is stored as JSON, so its fields are part of the ledger's format. Times are milliseconds since the epoch. */
export interface Terms {
  readonly title: string;
  readonly currency: string;
  readonly prizeTable: { readonly winnerCents: number; readonly bumperCents: readonly number[] };
  readonly budgetCents: number;
  readonly startTime: number;
  readonly endTime?: number | undefined;
  readonly timeZone: string;
  /** The day that was under way when the time zone was last changed. */
  readonly carriedDay?: Day | undefined;
  /** 0 is no limit. */
  readonly entriesPerDay: number;
  readonly entriesPerPlayer: number;
  readonly allowGuests: boolean;
  readonly paused: boolean;
  /** In milliseconds. Without it, no bot ever joins. */
  readonly botsAfter?: number | undefined;
  /** In milliseconds. Without it, game-service's own applies. */
  readonly turnTimeout?: number | undefined;
}

/** Terms as an operator gives them: with no start time, the campaign starts now. */
export interface GivenTerms extends Omit<Terms, "startTime"> {
  readonly startTime?: number | undefined;
  readonly unlimitedEntries?: boolean;
}

const DEFAULT_ENTRIES_PER_DAY = 1;

export function hasNoLimit({ entriesPerDay, entriesPerPlayer }: GivenTerms): boolean {
  return entriesPerDay === 0 && entriesPerPlayer === 0;
}

/** Fills in the defaults that depend on the time or on other terms. */
export function completeTerms(given: GivenTerms, now: number): Terms {
  const { unlimitedEntries, startTime = now, ...terms } = given;
  if (unlimitedEntries && !hasNoLimit(given)) {
    throw invalidField(
      "campaign.unlimited_entries",
      "must not be set together with entries_per_day or entries_per_player",
    );
  }

  const needsLimit = hasNoLimit(given) && !unlimitedEntries;
  return { ...terms, startTime, ...(needsLimit && { entriesPerDay: DEFAULT_ENTRIES_PER_DAY }) };
}

/** Asking for unlimited entries lifts the limits, and stating a limit ends unlimited entries. */
export function changeTerms(before: Terms, changes: Partial<GivenTerms>, now: number): Terms {
  if ((changes.currency ?? before.currency) !== before.currency) {
    throw invalidField(
      "campaign.currency",
      `can't be changed from ${before.currency}; create another campaign`,
    );
  }

  const statesLimit = Boolean(changes.entriesPerDay || changes.entriesPerPlayer);
  const unlimitedEntries = changes.unlimitedEntries ?? (hasNoLimit(before) && !statesLimit);
  const lifted = unlimitedEntries && { entriesPerDay: 0, entriesPerPlayer: 0 };
  return completeTerms({ ...before, ...lifted, ...changes, unlimitedEntries }, now);
}

/** A campaign as it was at one instant. */
export interface Campaign {
  readonly id: string;
  readonly terms: Terms;
  readonly version: string;
  readonly paidCents: number;
  readonly entryCount: number;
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

/** For each time zone, since working a day out costs more than the rest of a payout. */
const lastDays = new Map<string, Day>();

/** The campaign's day at a time. With summer time a day may have 23 hours, or 25. */
export function dayOf({ timeZone, carriedDay }: Pick<Terms, "timeZone" | "carriedDay">, time: number): Day {
  if (carriedDay && time >= carriedDay.startTime && time < carriedDay.endTime) return carriedDay;

  const known = lastDays.get(timeZone);
  if (known && time >= known.startTime && time < known.endTime) return known;

  const date = dateAt(time, timeZone);
  const day = {
    date,
    startTime: startOfDate(date, timeZone),
    endTime: startOfDate(addDays(date, 1), timeZone),
  };
  lastDays.set(timeZone, day);
  return day;
}

/**
 * Today, lengthened to the first start of a later date in the new zone that doesn't come before its end. So nobody gets
 * a second day's entries within what is one day in either zone.
 */
export function carryDay(before: Terms, newZone: string, now: number): Day {
  const today = dayOf(before, now);

  let nextDate = addDays(today.date, 1);
  while (startOfDate(nextDate, newZone) < today.endTime) nextDate = addDays(nextDate, 1);
  return { ...today, endTime: startOfDate(nextDate, newZone) };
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
