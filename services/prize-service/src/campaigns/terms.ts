// A campaign's terms, their checks, and what follows from them at a given time: its state, its day and its limits.
import { isDeepStrictEqual } from "node:util";
import { labelMoney, proto } from "@ladders/contracts";
import {
  MIN_PLAYERS,
  type SoloPrize,
  type SoloTerms,
  STANDARD_PRIZE_TABLE,
  topPrizeCents,
} from "@ladders/rules";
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
  /** Whether the daily limit is only the default. If so, it is dropped when the campaign changes to granted entries. */
  readonly isLimitDefault?: boolean | undefined;
  readonly allowGuests: boolean;
  readonly paused: boolean;
  /** In milliseconds. Without it, no bot ever joins. */
  readonly botsAfter?: number | undefined;
  /** In milliseconds. Without it, game-service's own applies. */
  readonly turnTimeout?: number | undefined;
  readonly solo?: SoloTerms | undefined;
  readonly grantedEntries?: boolean;
  readonly paced?: boolean;
  readonly conditions?: proto.Conditions | undefined;
  readonly titles?: Readonly<Record<string, string>>;
  readonly look?: proto.Look | undefined;
}

/** Terms as an operator gives them: with no start time, the campaign starts now. */
export interface GivenTerms extends Omit<Terms, "startTime"> {
  readonly startTime?: number | undefined;
  readonly unlimitedEntries?: boolean;
}

const DEFAULT_ENTRIES_PER_DAY = 1;
const MAX_PACED_DAYS = 3660;

function hasNoLimit({ entriesPerDay, entriesPerPlayer }: GivenTerms): boolean {
  return entriesPerDay === 0 && entriesPerPlayer === 0;
}

export function isUnlimited(terms: GivenTerms): boolean {
  return hasNoLimit(terms) && !terms.grantedEntries;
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

  const needsLimit = hasNoLimit(given) && !unlimitedEntries && !given.grantedEntries;
  return {
    ...terms,
    startTime,
    ...(needsLimit && { entriesPerDay: DEFAULT_ENTRIES_PER_DAY, isLimitDefault: true }),
  };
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
  const unlimitedEntries = changes.unlimitedEntries ?? (isUnlimited(before) && !statesLimit);
  const lifted = unlimitedEntries && { entriesPerDay: 0, entriesPerPlayer: 0 };
  const losesDefault = before.isLimitDefault && (changes.grantedEntries || "entriesPerDay" in changes);
  const withoutDefault = losesDefault && { entriesPerDay: 0, isLimitDefault: undefined };
  return completeTerms({ ...before, ...withoutDefault, ...lifted, ...changes, unlimitedEntries }, now);
}

/** What has gone of a campaign's budget and stocks. */
export interface Spending {
  readonly terms: Terms;
  readonly paidCents: number;
  /** For each solo prize's id, how many have been given. `codes` is the number of its codes, won or not. */
  readonly stocks: ReadonlyMap<string, { readonly given: number; readonly codes: number }>;
}

/** A campaign as it was at one instant. */
export interface Campaign extends Spending {
  readonly id: string;
  readonly version: string;
  /** The id of a solo campaign's present edition. */
  readonly editionId: number;
  readonly entryCount: number;
  readonly state: proto.CampaignState;
  /** Redis's time at that instant. */
  readonly readAt: number;
}

export function smallestGameCents({ prizeTable, solo }: Terms): number {
  return solo ? Math.min(...solo.prizes.map(({ cents }) => cents)) : MIN_PLAYERS * topPrizeCents(prizeTable);
}

/** A prize's whole stock, including what has been given. It is infinite if there is no limit. */
export function stockOf(
  { id, kind, stock = Number.POSITIVE_INFINITY }: SoloPrize,
  { stocks }: Spending,
): number {
  return kind === "code" ? Math.min(stock, stocks.get(id)?.codes ?? 0) : stock;
}

export function givenOf({ id }: SoloPrize, { stocks }: Spending): number {
  return stocks.get(id)?.given ?? 0;
}

/** Throws for terms that don't go together. */
export function checkTerms(terms: Terms): void {
  checkSchedule(terms);

  const { solo, prizeTable, botsAfter, turnTimeout, look } = terms;
  const hasOwnTable = !isDeepStrictEqual(prizeTable, STANDARD_PRIZE_TABLE);
  const tableTerm =
    (hasOwnTable && "prize_table") || (botsAfter && "bots_after") || (turnTimeout && "turn_timeout");
  if (solo && tableTerm) throw invalidField(`campaign.${tableTerm}`, "is only for a campaign with tables");

  const isPrize = (id: string) => solo?.prizes.some((prize) => prize.id === id);
  const stray = Object.keys(look?.prizePictures ?? {}).find((id) => !isPrize(id));
  if (stray)
    throw invalidField("campaign.look.prize_pictures", `names ${stray}, which isn't one of the prizes`);
}

function checkSchedule({ startTime, endTime = Number.POSITIVE_INFINITY, paced }: Terms): void {
  if (endTime <= startTime) {
    throw invalidField("campaign.end_time", `must be after the start, ${new Date(startTime).toISOString()}`);
  }
  if (paced && endTime - startTime > MAX_PACED_DAYS * 24 * 3600_000) {
    throw invalidField("campaign.paced", `needs an end_time, at most ${MAX_PACED_DAYS} days after the start`);
  }
}

/** Some terms can't be changed once anybody has entered. If this change touches one, it returns that term's name. */
export function termFixedByPlay({ solo: before }: Terms, { solo: after }: Terms): string | undefined {
  if (!before || !after) return before === after ? undefined : "solo";
  if (!after.keepPlace) return undefined;

  // Customers' pieces stand on this board.
  if (!before.keepPlace) return "solo.keep_place";
  if (!isDeepStrictEqual(before.board, after.board)) return "solo.board";
  return isDeepStrictEqual(before.rules, after.rules) ? undefined : "solo.rules";
}

export function checkStocks(spending: Spending): void {
  for (const [index, prize] of spending.terms.solo?.prizes.entries() ?? []) {
    const given = givenOf(prize, spending);
    if ((prize.stock ?? given) >= given) continue;
    throw invalidField(
      `campaign.solo.prizes[${index}].stock`,
      `must cover the ${given} that have been given`,
    );
  }
}

export function checkBudget(terms: Terms): void {
  const least = smallestGameCents(terms);
  if (terms.budgetCents >= least) return;

  const game = terms.solo ? "the cheapest prize, which is" : "two top prizes, which are";
  throw invalidField(
    "campaign.budget_cents",
    `must cover one game: at least ${game} ${labelMoney(least, terms.currency)}`,
  );
}

function isSpent(spending: Spending): boolean {
  const { terms, paidCents } = spending;
  const unpaidCents = terms.budgetCents - paidCents;
  if (!terms.solo) return unpaidCents < smallestGameCents(terms);

  // A prize whose codes have yet to be loaded hasn't run out.
  const awaitsCodes = ({ id, kind }: SoloPrize) => kind === "code" && !spending.stocks.get(id)?.codes;
  const hasRunOut = (prize: SoloPrize) =>
    givenOf(prize, spending) >= stockOf(prize, spending) && !awaitsCodes(prize);
  return terms.solo.prizes.every((prize) => prize.cents > unpaidCents || hasRunOut(prize));
}

export function stateOf(spending: Spending, now: number): proto.CampaignState {
  const { terms } = spending;
  if (now >= (terms.endTime ?? Number.POSITIVE_INFINITY)) return CampaignState.CAMPAIGN_STATE_ENDED;
  if (isSpent(spending)) return CampaignState.CAMPAIGN_STATE_SPENT;
  if (terms.paused) return CampaignState.CAMPAIGN_STATE_PAUSED;
  return now < terms.startTime ? CampaignState.CAMPAIGN_STATE_SCHEDULED : CampaignState.CAMPAIGN_STATE_OPEN;
}

export interface Day {
  /** YYYY-MM-DD */
  readonly date: string;
  readonly startTime: number;
  readonly endTime: number;
}

/** The day that was last worked out for each time zone. Working one out costs more than all the rest of a payout. */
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
 * Returns today as it will be once the campaign's time zone has changed. Today keeps its date, and lasts until a later
 * date begins in the new zone. It never ends sooner than it would have, since that would give players the next day's
 * entries early.
 */
export function carryDay(before: Terms, newZone: string, now: number): Day {
  const today = dayOf(before, now);

  let nextDate = addDays(today.date, 1);
  while (startOfDate(nextDate, newZone) < today.endTime) nextDate = addDays(nextDate, 1);
  return { ...today, endTime: startOfDate(nextDate, newZone) };
}

/** How many more entries a player has today, and if none, when they get another. `granted` counts their unused grants. */
export function allowance(
  terms: Terms,
  used: { readonly today: number; readonly inAll: number; readonly granted?: number },
  today: Day,
): { entriesLeft?: number; nextEntryTime?: number } {
  const leftOf = (limit: number, count: number) =>
    limit > 0 ? Math.max(0, limit - count) : Number.POSITIVE_INFINITY;
  const leftOfGrants = (terms.grantedEntries ? used.granted : undefined) ?? Number.POSITIVE_INFINITY;
  const leftInAll = Math.min(leftOfGrants, leftOf(terms.entriesPerPlayer, used.inAll));
  const entriesLeft = Math.min(leftInAll, leftOf(terms.entriesPerDay, used.today));
  if (!Number.isFinite(entriesLeft)) return {};

  const hasTomorrow = today.endTime < (terms.endTime ?? Number.POSITIVE_INFINITY);
  return entriesLeft === 0 && leftInAll > 0 && hasTomorrow
    ? { entriesLeft, nextEntryTime: today.endTime }
    : { entriesLeft };
}
