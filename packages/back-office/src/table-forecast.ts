// What a campaign's entries will cost.
import {
  analyzeBoard,
  expectedPayout,
  type FinishOdds,
  generateBoard,
  MAX_SEATS,
  MIN_PLAYERS,
  type PrizeTable,
  STANDARD_RULES,
  topPrizeCents,
} from "@ladders/rules";

/** Standard boards are balanced, so this many put the mean within a few percent of that of all boards. */
const BOARD_COUNT = 100;

/** Worked out once, since an editor asks again at each keystroke. */
const boards: FinishOdds[] = [];

export interface Forecast {
  readonly boardCount: number;
  /** A campaign is spent once it has less than this left: two top prizes. */
  readonly reserveCents: number;
  readonly tables: readonly TableForecast[];
}

/** The campaign, if all its games had this many players. */
export interface TableForecast {
  readonly players: number;
  /** Averages, and so not whole cents. */
  readonly gameCents: number;
  readonly entryCents: number;
  /** What a game pays if all its players tie for the top prize. */
  readonly mostGameCents: number;
  /** How many entries the budget buys at the average cost. */
  readonly entries: number;
}

/** The mean of the exact odds of the same seeded boards each time. It assumes that everybody plays to the end. */
export function forecast(table: PrizeTable, budgetCents: number): Forecast {
  while (boards.length < BOARD_COUNT) boards.push(oddsOf(`forecast-${boards.length}`));
  const reserveCents = MIN_PLAYERS * topPrizeCents(table);

  const tables: TableForecast[] = [];
  for (let players = MIN_PLAYERS; players <= MAX_SEATS; players++) {
    const totalCents = boards.reduce((sum, odds) => sum + expectedPayout(table, odds, players).totalCents, 0);
    const gameCents = totalCents / boards.length;
    const entryCents = gameCents / players;

    // Any budget that is accepted covers the smallest game.
    const entries = Math.max(MIN_PLAYERS, Math.floor((budgetCents - reserveCents) / entryCents));
    tables.push({ players, gameCents, entryCents, mostGameCents: players * topPrizeCents(table), entries });
  }
  return { boardCount: boards.length, reserveCents, tables };
}

function oddsOf(seed: string): FinishOdds {
  const { solution, length } = analyzeBoard(
    generateBoard(seed, { tidy: true }, STANDARD_RULES).board,
    STANDARD_RULES,
  );
  if (!length) throw new Error(`the board of the seed ${seed} can't always be finished`);

  return { shortestMoves: solution.shortestMoves, finishProbabilities: length.finishProbabilities };
}
