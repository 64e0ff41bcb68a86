// The forecast of a solo campaign, with dates for its days.
import type { proto } from "@ladders/client";
import { formatMoney, soloTermsFromProto } from "@ladders/contracts";
import { addDays, dateAt, daysBetween } from "@ladders/prize-service/calendar";
import { forecastSolo } from "@ladders/rules";
import { formatAverage } from "../amount.js";
import { type Column, formatTable, plural } from "../text.js";
import { formatOdds } from "./written-solo.js";

/** How far to look in a campaign that has no end. */
const MOST_DAYS = 3660;

export interface Demand {
  /** Of all customers together. Without it there are odds, and no dates. */
  readonly entriesPerDay?: number | undefined;
  readonly gamesEach: number;
}

type Figures = ReturnType<typeof soloFigures>;

export function soloFigures(
  campaign: proto.Campaign,
  soloTerms: proto.SoloTerms,
  { entriesPerDay, gamesEach }: Demand,
) {
  const { startTime = new Date(), endTime, timeZone, budgetCents, paced } = campaign;
  const firstDate = dateAt(startTime.getTime(), timeZone);
  const length = endTime ? 1 + daysBetween(firstDate, dateAt(endTime.getTime() - 1, timeZone)) : MOST_DAYS;
  const days = paced ? length : Math.min(length, MOST_DAYS);
  const dateOf = (day: number | undefined) => (day === undefined ? undefined : addDays(firstDate, day - 1));

  const solo = soloTermsFromProto(soloTerms);
  const plan = {
    solo,
    budgetCents,
    paced,
    gamesEach,
    days: entriesPerDay ? days : 0,
    entriesPerDay: entriesPerDay ?? 0,
  };
  const forecast = forecastSolo(plan);

  return {
    ...forecast,
    days,
    budgetOutDate: dateOf(forecast.budgetOutDay),
    prizes: forecast.prizes.map((prize, index) => ({
      ...prize,
      cells: solo.prizes[index]?.cells ?? [],
      odds: formatOdds(prize.chance),
      stockOutDate: dateOf(prize.stockOutDay),
    })),
  };
}

export function describeSoloForecast(campaign: proto.Campaign, figures: Figures, demand: Demand): string[] {
  const { entriesPerDay, gamesEach } = demand;
  const columns: Column<Figures["prizes"][number]>[] = [
    { title: "Prize", cell: ({ id }) => id },
    { title: "Odds", cell: ({ odds }) => odds, alignRight: true },
  ];
  if (entriesPerDay) {
    columns.push(
      { title: "Given", cell: ({ given }) => whole(given), alignRight: true },
      {
        title: "Stock runs out",
        cell: ({ stockOutDay, stockOutDate }) => (stockOutDay ? `${stockOutDate}, day ${stockOutDay}` : "no"),
      },
    );
  }
  if (entriesPerDay && campaign.paced) {
    columns.push({
      title: "Day's share used up",
      cell: ({ pacedOutDays }) => `on ${plural(pacedOutDays, "day")}`,
    });
  }

  return [
    formatTable(columns, figures.prizes),
    "",
    `A game costs ${formatAverage(figures.gameCents, campaign.currency, 2)} on average. That and the odds hold while every prize is on offer.`,
    ...(campaign.solo?.keepPlace
      ? [
          `The odds depend on a customer's cell. These are the mean over their first ${plural(gamesEach, "game")}.`,
        ]
      : []),
    ...(entriesPerDay
      ? describeOutlook(campaign, figures, entriesPerDay)
      : ["Add --entries-per-day to see when each stock and the budget run out."]),
  ];
}

function describeOutlook(campaign: proto.Campaign, figures: Figures, entriesPerDay: number): string[] {
  const { budgetOutDay, budgetOutDate, paidCents, refusedEntries, days } = figures;
  const paid = formatMoney(Math.round(paidCents), campaign.currency);
  const budget = budgetOutDay ? `runs out on ${budgetOutDate}, day ${budgetOutDay}` : "lasts";

  return [
    `At ${whole(entriesPerDay)} entries a day, it gives ${paid} in ${plural(days, "day")}, and the budget ${budget}.`,
    ...(refusedEntries >= 1 ? [`About ${whole(refusedEntries)} entries find nothing on offer.`] : []),
  ];
}

function whole(count: number): string {
  return Math.round(count).toLocaleString("en-US");
}
