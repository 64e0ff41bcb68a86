import { proto } from "@ladders/contracts";
import { pacedBudget } from "@ladders/rules";
import type { RedisConnection } from "@ladders/service-kit";
import { campaignKeys, readTogether } from "../ledger/stored-format.js";
import { addDays, dateAt, startOfDate } from "./calendar.js";
import { paceOn } from "./pacing.js";
import { type Campaign, dayOf, givenOf, smallestGameCents, stockOf, type Terms } from "./terms.js";

const FORECAST_DAYS = 7;
/** A rate is taken over at least this long. Otherwise one prize in a campaign's first seconds would look like a flood. */
const SHORTEST_FORECAST_MS = 3_600_000;
const MAX_PLANNED_DAYS = 3660;
const LATEST_TIME = Date.UTC(9999, 0, 1);

const { CAMPAIGN_STATE_SPENT, CAMPAIGN_STATE_ENDED } = proto.CampaignState;

type Figure = "paid" | "games" | "entries" | "players";

/** Builds a campaign's report from running counters, so its cost grows with the number of days and not of entries. */
export async function readReport(redis: RedisConnection, campaign: Campaign) {
  const keys = campaignKeys(campaign.id);
  const [[paid, games, entries, withdrawn, corrected, inKind], players, fields, values] = await readTogether<
    [(string | null)[], number, string[], string[]]
  >(redis, [
    ["hmget", keys.campaign, "paid", "games", "entries", "WITHDRAWAL", "CORRECTION", "inKind"],
    ["hlen", keys.players],
    ["hkeys", keys.days],
    ["hvals", keys.days],
  ]);

  const figures = new Map(fields.map((field, index) => [field, Number(values[index])]));
  const dates = [...new Set(fields.map((field) => field.slice(0, field.indexOf(" "))))].sort();
  const days = dates.map((date) => {
    const figure = (name: Figure) => figures.get(`${date} ${name}`) ?? 0;
    return {
      date,
      paidCents: figure("paid"),
      games: figure("games"),
      entries: figure("entries"),
      players: figure("players"),
    };
  });

  return {
    paidCents: Number(paid),
    withdrawnCents: -Number(withdrawn),
    correctedCents: Number(corrected),
    owedCents: Number(paid) - Number(inKind) + Number(withdrawn) + Number(corrected),
    games: Number(games),
    entries: Number(entries),
    players,
    days,
    prizes: (campaign.terms.solo?.prizes ?? []).map((prize) => {
      const given = givenOf(prize, campaign);
      const left = Math.max(0, stockOf(prize, campaign) - given);
      const forecastOutTime = forecastOutTimeOf(campaign, given, left);
      return { prizeId: prize.id, given, left: Number.isFinite(left) ? left : undefined, forecastOutTime };
    }),
    forecastSpentTime: forecastSpentTime(campaign, days),
    plan: planOf(campaign.terms),
  };
}

/** For each day, the most that pacing lets the campaign have paid. A campaign that isn't paced gets it for comparison. */
function planOf(terms: Terms): proto.PlannedDay[] {
  if (terms.endTime === undefined) return [];

  const firstDate = dateAt(terms.startTime, terms.timeZone);
  const { days } = paceOn({ ...terms, paced: true }, firstDate);
  if (days > MAX_PLANNED_DAYS) return [];

  return Array.from({ length: days }, (_, index) => ({
    date: addDays(firstDate, index),
    totalCents: pacedBudget(terms.budgetCents, { day: index + 1, days }),
  }));
}

/** When a stock will run out, at its rate since the start. */
function forecastOutTimeOf({ terms, readAt: now }: Campaign, given: number, left: number): Date | undefined {
  if (given === 0 || left === 0 || !Number.isFinite(left)) return undefined;

  const { startTime, endTime = LATEST_TIME } = terms;
  const timeAtThisRate = now + (left * Math.max(SHORTEST_FORECAST_MS, now - startTime)) / given;
  const time = Math.max(timeAtThisRate, earliestOutTime(terms, given + left, 1));
  return time < endTime ? new Date(time) : undefined;
}

/**
 * The earliest time at which a stock or a budget can run out. A paced campaign releases its `total` day by day, so this
 * is the start of the day on which it begins to release the `lastPart`.
 */
function earliestOutTime(terms: Terms, total: number, lastPart: number): number {
  if (!terms.paced) return 0;

  const firstDate = dateAt(terms.startTime, terms.timeZone);
  const { days } = paceOn(terms, firstDate);
  const daysBeforeLast = Math.min(days - 1, Math.floor((days * (total - lastPart)) / total));
  return startOfDate(addDays(firstDate, daysBeforeLast), terms.timeZone);
}

export function forecastSpentTime(
  { terms, state, paidCents, readAt: now }: Campaign,
  days: readonly { date: string; paidCents: number }[],
): Date | undefined {
  if (state === CAMPAIGN_STATE_SPENT || state === CAMPAIGN_STATE_ENDED) return undefined;

  const firstDate = addDays(dayOf(terms, now).date, 1 - FORECAST_DAYS);
  const recentCents = days.reduce((sum, day) => sum + (day.date >= firstDate ? day.paidCents : 0), 0);
  const elapsedMs = now - Math.max(startOfDate(firstDate, terms.timeZone), terms.startTime);
  if (recentCents === 0) return undefined;

  const payableCents = terms.budgetCents - paidCents - smallestGameCents(terms);
  const timeAtThisRate = now + (payableCents * Math.max(SHORTEST_FORECAST_MS, elapsedMs)) / recentCents;
  const time = Math.max(timeAtThisRate, earliestOutTime(terms, terms.budgetCents, smallestGameCents(terms)));
  return time < LATEST_TIME ? new Date(time) : undefined;
}
