// The forecast of a solo campaign, as the command prints it.

import { formatAverage } from "@ladders/back-office/amount";
import { formatCount } from "@ladders/back-office/counts";
import type { Demand, Figures } from "@ladders/back-office/solo-figures";
import type { proto } from "@ladders/client";
import { formatMoney } from "@ladders/contracts";
import { type Column, formatTable, plural } from "../text.js";

export function describeSoloForecast(campaign: proto.Campaign, figures: Figures, demand: Demand): string[] {
  const { entriesPerDay, gamesEach } = demand;
  const columns: Column<Figures["prizes"][number]>[] = [
    { title: "Prize", cell: ({ id }) => id },
    { title: "Odds", cell: ({ odds }) => odds, alignRight: true },
  ];
  if (entriesPerDay) {
    columns.push(
      { title: "Given", cell: ({ given }) => formatCount(given), alignRight: true },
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
    `At ${formatCount(entriesPerDay)} entries a day, it gives ${paid} in ${plural(days, "day")}, and the budget ${budget}.`,
    ...(refusedEntries >= 1 ? [`About ${formatCount(refusedEntries)} entries find nothing on offer.`] : []),
  ];
}
