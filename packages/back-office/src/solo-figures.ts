// The forecast of a solo campaign, with dates for its days.
import { type proto, soloTermsFromProto } from "@ladders/contracts";
import { addDays, dateAt, daysBetween } from "@ladders/prize-service/calendar";
import { forecastSolo } from "@ladders/rules";

/** Where customers keep their places, odds are the mean over this many games of each. */
export const DEFAULT_GAMES_EACH = 10;

/** How far to look in a campaign that has no end. */
const MOST_DAYS = 3660;

export interface Demand {
  /** Of all customers together. Without it there are odds, and no dates. */
  readonly entriesPerDay?: number | undefined;
  readonly gamesEach: number;
}

export type Figures = ReturnType<typeof soloFigures>;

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
    untilSpent: !endTime,
    entriesPerDay: entriesPerDay ?? 0,
  };
  const forecast = forecastSolo(plan);

  return {
    ...forecast,
    budgetOutDate: dateOf(forecast.budgetOutDay),
    prizes: forecast.prizes.map((prize, index) => ({
      ...prize,
      cells: solo.prizes[index]?.cells ?? [],
      odds: formatOdds(prize.chance),
      stockOutDate: dateOf(prize.stockOutDay),
    })),
  };
}

/** "1 in 37.2". */
export function formatOdds(chance: number): string {
  if (chance === 0) return "never";
  const games = 1 / chance;
  return `1 in ${games.toLocaleString("en-US", { maximumFractionDigits: games < 2 ? 2 : 1 })}`;
}
