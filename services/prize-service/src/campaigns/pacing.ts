// A paced campaign releases its budget and stocks day by day. This works out which day it is, and what is on offer.
import { proto } from "@ladders/contracts";
import { type Pace, pacedBudget, pacedStock, type SoloPrize } from "@ladders/rules";
import { addDays, dateAt, daysBetween, startOfDate } from "./calendar.js";
import {
  type Campaign,
  type Day,
  givenOf,
  type Spending,
  smallestGameCents,
  stockOf,
  type Terms,
} from "./terms.js";

export function paceOn({ paced, startTime, endTime, timeZone }: Terms, date: string): Pace {
  if (!paced || endTime === undefined) return { day: 1, days: 1 };

  const firstDate = dateAt(startTime, timeZone);
  const days = 1 + daysBetween(firstDate, dateAt(endTime - 1, timeZone));
  return { day: Math.min(Math.max(1, 1 + daysBetween(firstDate, date)), days), days };
}

export function prizesOnOffer(spending: Spending, pace: Pace): SoloPrize[] {
  const { terms, paidCents } = spending;
  const unpaidCents = Math.max(0, pacedBudget(terms.budgetCents, pace) - paidCents);

  return (terms.solo?.prizes ?? []).filter(
    (prize) =>
      prize.cents <= unpaidCents && givenOf(prize, spending) < pacedStock(stockOf(prize, spending), pace),
  );
}

function hasOffer(spending: Spending, pace: Pace): boolean {
  const { terms, paidCents } = spending;
  if (terms.solo) return prizesOnOffer(spending, pace).length > 0;
  return pacedBudget(terms.budgetCents, pace) - paidCents >= smallestGameCents(terms);
}

/** Whether a campaign is open, but has given all that it may today. */
export function isPacedOut(campaign: Campaign, today: Day): boolean {
  const { terms, state } = campaign;
  if (!terms.paced || state !== proto.CampaignState.CAMPAIGN_STATE_OPEN) return false;
  return !hasOffer(campaign, paceOn(terms, today.date));
}

/** The start of the first later day that has something on offer, if any has. */
export function nextOfferTime(spending: Spending, today: Day): number | undefined {
  const { day: presentDay, days } = paceOn(spending.terms, today.date);

  for (let day = presentDay + 1; day <= days; day++) {
    if (!hasOffer(spending, { day, days })) continue;
    return Math.max(
      today.endTime,
      startOfDate(addDays(today.date, day - presentDay), spending.terms.timeZone),
    );
  }
  return undefined;
}
