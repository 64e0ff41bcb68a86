import { proto } from "@ladders/contracts";
import type { RedisConnection } from "@ladders/service-kit";
import { campaignKeys, readTogether } from "../ledger/stored-format.js";
import { addDays, startOfDate } from "./calendar.js";
import { type Campaign, dayOf, givenOf, smallestGameCents, stockOf } from "./terms.js";

const FORECAST_DAYS = 7;
const LATEST_TIME = Date.UTC(9999, 0, 1);

const { CAMPAIGN_STATE_SPENT, CAMPAIGN_STATE_ENDED } = proto.CampaignState;

type Figure = "paid" | "games" | "entries" | "players";

/** Reads counters that every entry and payout keeps up, so its cost grows with the days and not with the entries. */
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
      return { prizeId: prize.id, given, left: Number.isFinite(left) ? left : undefined };
    }),
    forecastSpentTime: forecastSpentTime(campaign, days),
  };
}

export function forecastSpentTime(
  { terms, state, paidCents, readAt: now }: Campaign,
  days: readonly { date: string; paidCents: number }[],
): Date | undefined {
  if (state === CAMPAIGN_STATE_SPENT || state === CAMPAIGN_STATE_ENDED) return undefined;

  const firstDate = addDays(dayOf(terms, now).date, 1 - FORECAST_DAYS);
  const recentCents = days.reduce((sum, day) => sum + (day.date >= firstDate ? day.paidCents : 0), 0);
  const elapsedMs = now - Math.max(startOfDate(firstDate, terms.timeZone), terms.startTime);
  if (recentCents === 0 || elapsedMs <= 0) return undefined;

  const payableCents = terms.budgetCents - paidCents - smallestGameCents(terms);
  const time = now + (payableCents * elapsedMs) / recentCents;
  return time < LATEST_TIME ? new Date(time) : undefined;
}
