import { type Prize, type PrizeTable, prizeFor } from "./prize.js";

/** What a board's analysis says about one player's game. */
export interface FinishOdds {
  readonly shortestMoves: number;
  /** Entry n is the chance of finishing on exactly move n. */
  readonly finishProbabilities: readonly number[];
}

/** For each bumper tier, the chance that a lockstep game of this many players is won in that tier. */
export function bumperChances(table: PrizeTable, odds: FinishOdds, players: number): number[] {
  const endings = gameEndings(odds, players);
  return table.bumperCents.map((_, tier) => endings[tier]?.chance ?? 0);
}

/** What a lockstep game of this many players pays on average, to all its winners together. Not whole cents. */
export function expectedPayout(table: PrizeTable, odds: FinishOdds, players: number): Prize {
  let winnerCents = 0;
  let bumperCents = 0;

  for (const { moves, expectedWinners } of gameEndings(odds, players)) {
    const prize = prizeFor(table, moves, odds.shortestMoves);
    winnerCents += expectedWinners * prize.winnerCents;
    bumperCents += expectedWinners * prize.bumperCents;
  }
  return { winnerCents, bumperCents, totalCents: winnerCents + bumperCents };
}

interface Ending {
  readonly moves: number;
  /** The chance that the game ends with this move. */
  readonly chance: number;
  /** Averaged over all games, also those that end with another move. */
  readonly expectedWinners: number;
}

/** One entry for each move from the shortest game on. */
function gameEndings({ shortestMoves, finishProbabilities }: FinishOdds, players: number): Ending[] {
  let unfinished = 1;

  return finishProbabilities.slice(shortestMoves).map((finishesNow, movesOver) => {
    const before = unfinished;
    unfinished = Math.max(0, before - finishesNow);

    // The game ends now if some seat is the first to finish now: those before it don't, those after it may.
    let chance = 0;
    for (let seat = 0; seat < players; seat++) {
      chance += power(unfinished, seat) * finishesNow * power(before, players - 1 - seat);
    }

    // A player wins by finishing now if nobody else finished earlier. A tie costs nothing.
    const expectedWinners = players * finishesNow * power(before, players - 1);
    return { moves: shortestMoves + movesOver, chance, expectedWinners };
  });
}

/** Engines may round `**` differently, and which board a seed gives depends on these figures. */
function power(base: number, exponent: number): number {
  let product = 1;
  for (let factor = 0; factor < exponent; factor++) product *= base;
  return product;
}
