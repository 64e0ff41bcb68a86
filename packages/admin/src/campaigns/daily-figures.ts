import { addDays, dateAt, daysBetween } from "@ladders/back-office/local-time";
import type { proto } from "@ladders/client/web";

/** A day of a campaign. What has yet to happen is null, which leaves a gap in a chart. */
export interface DailyFigures {
  readonly date: string;
  readonly entries: number | null;
  readonly players: number | null;
  /** By the end of this day. */
  readonly spentCents: number | null;
  readonly plannedCents: number | null;
}

/** Every day from the first to the last, since a report leaves out those on which nothing happened. */
export function dailyFigures(
  { days, plan }: Pick<proto.GetCampaignReportResponse, "days" | "plan">,
  { startTime, endTime, timeZone }: Pick<proto.Campaign, "startTime" | "endTime" | "timeZone">,
  now: number,
): DailyFigures[] {
  const today = dateAt(now, timeZone);
  const lastOpenDate = dateAt(Math.min(now, (endTime?.getTime() ?? Number.POSITIVE_INFINITY) - 1), timeZone);
  const firstOpenDate = dateAt(startTime?.getTime() ?? now, timeZone);

  const dates = [...days, ...plan].map(({ date }) => date);
  if (firstOpenDate <= today) dates.push(firstOpenDate, lastOpenDate);
  const [first, last] = [dates.sort()[0], dates.at(-1)];
  if (!first || !last) return [];

  const happened = new Map(days.map((day) => [day.date, day]));
  const planned = new Map(plan.map(({ date, totalCents }) => [date, totalCents]));
  let spentCents = 0;

  return Array.from({ length: daysBetween(first, last) + 1 }, (_, index) => {
    const date = addDays(first, index);
    const plannedCents = planned.get(date) ?? null;
    const day = happened.get(date);
    if (!day && date > today) return { date, entries: null, players: null, spentCents: null, plannedCents };

    spentCents += day?.paidCents ?? 0;
    return { date, entries: day?.entries ?? 0, players: day?.players ?? 0, spentCents, plannedCents };
  });
}
