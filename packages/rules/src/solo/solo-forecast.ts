// What a solo campaign will give away, if its games go exactly by their odds.
import { pacedBudget, pacedStock } from "../prize/pace.js";
import { averageChancesOn } from "./average-chances.js";
import type { SoloPrize, SoloTerms } from "./solo-terms.js";

/** A prize that is nearer than this to its limit has reached it. */
const ROUNDING = 1e-9;

export interface SoloPlan {
  readonly solo: SoloTerms;
  readonly budgetCents: number;
  /** How many days to look at. In a paced campaign, all of them. */
  readonly days: number;
  /** For a campaign that has no end: stop after the day on which its last prize goes. */
  readonly untilSpent?: boolean;
  readonly paced: boolean;
  /** Of all customers together. */
  readonly entriesPerDay: number;
  /** See `averageChancesOn`. */
  readonly gamesEach: number;
}

/** Days count from 1. Amounts are averages, and so not whole. */
export interface SoloForecast {
  /** How many days were looked at. */
  readonly days: number;
  /** While every prize is on offer. */
  readonly gameCents: number;
  readonly prizes: readonly PrizeForecast[];
  readonly paidCents: number;
  /** The day on which the budget takes a prize off the board for good, if it does. */
  readonly budgetOutDay: number | undefined;
  /** The entries that find nothing on offer. */
  readonly refusedEntries: number;
}

export interface PrizeForecast {
  readonly id: string;
  /** While every prize is on offer. */
  readonly chance: number;
  readonly given: number;
  readonly stockOutDay: number | undefined;
  /** On how many days pacing takes it off the board until later. */
  readonly pacedOutDays: number;
}

interface Tally {
  readonly prize: SoloPrize;
  readonly stock: number;
  given: number;
  stockOutDay: number | undefined;
  pacedOutDays: number;
}

export function forecastSolo(plan: SoloPlan): SoloForecast {
  const { solo, budgetCents, days, paced, entriesPerDay } = plan;
  const chancesOf = rememberedChances(plan);
  const tallies = solo.prizes.map((prize): Tally => {
    return {
      prize,
      stock: prize.stock ?? Number.POSITIVE_INFINITY,
      given: 0,
      stockOutDay: undefined,
      pacedOutDays: 0,
    };
  });

  const paidCents = () => tallies.reduce((sum, { prize, given }) => sum + given * prize.cents, 0);
  let budgetOutDay: number | undefined;
  let refusedEntries = 0;
  let lastDay = days;

  for (let day = 1; day <= lastDay; day++) {
    const pace = paced ? { day, days } : { day: 1, days: 1 };
    const unpaidCents = () => pacedBudget(budgetCents, pace) - paidCents();
    const stockLeft = ({ stock, given }: Tally) => pacedStock(stock, pace) - given;

    let offer = tallies.filter(
      (tally) => stockLeft(tally) > ROUNDING && tally.prize.cents <= Math.max(0, unpaidCents()),
    );
    let entries = entriesPerDay;

    // The odds stay the same until a prize leaves the board, so the day is played in stretches.
    while (entries > 0 && offer.length > 0) {
      const chances = chancesOf(offer.map(({ prize }) => prize));
      const gameCents = costOf(offer, chances);
      const lasts = offer.map((tally, index) => {
        const { cents } = tally.prize;
        const byBudget =
          cents > 0 && gameCents > 0 ? (unpaidCents() - cents + 1) / gameCents : Number.POSITIVE_INFINITY;
        return Math.max(0, Math.min(stockLeft(tally) / (chances[index] ?? 0), byBudget));
      });

      const games = Math.min(entries, ...lasts);
      for (const [index, tally] of offer.entries()) tally.given += games * (chances[index] ?? 0);
      offer = offer.filter((_, index) => (lasts[index] ?? 0) > games);
      entries -= games;
    }
    if (plan.untilSpent && offer.length === 0) lastDay = day;
    else refusedEntries += entries;

    for (const tally of tallies) {
      if (tally.stock - tally.given <= ROUNDING) tally.stockOutDay ??= day;
      else if (tally.prize.cents > Math.max(0, budgetCents - paidCents()) + ROUNDING) budgetOutDay ??= day;
      else if (!offer.includes(tally)) tally.pacedOutDays++;
    }
  }

  const chances = chancesOf(solo.prizes);
  const prizes = tallies.map(({ prize, given, stockOutDay, pacedOutDays }, index) => {
    return { id: prize.id, chance: chances[index] ?? 0, given, stockOutDay, pacedOutDays };
  });
  return {
    days: lastDay,
    gameCents: costOf(tallies, chances),
    prizes,
    paidCents: paidCents(),
    budgetOutDay,
    refusedEntries,
  };
}

function costOf(offer: readonly Tally[], chances: readonly number[]): number {
  return offer.reduce((sum, { prize }, index) => sum + prize.cents * (chances[index] ?? 0), 0);
}

function rememberedChances({ solo, gamesEach }: SoloPlan) {
  const chancesOf = averageChancesOn(solo, gamesEach);
  const known = new Map<string, number[]>();

  return (prizes: readonly SoloPrize[]): number[] => {
    const key = prizes.map(({ id }) => id).join();
    const chances = known.get(key) ?? chancesOf(prizes);
    known.set(key, chances);
    return chances;
  };
}
