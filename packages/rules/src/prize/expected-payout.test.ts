import { expect, test } from "vitest";
import { bumperChances, expectedPayout } from "./expected-payout.js";
import { prizeFor } from "./prize.js";

const table = { winnerCents: 100, bumperCents: [5000, 700, 30] };
const odds = { shortestMoves: 2, finishProbabilities: [0, 0, 0.1, 0.2, 0, 0.3, 0.4] };

/** Every combination of the players' own game lengths, with its chance. */
function everyGame(players) {
  if (players === 0) return [{ lengths: [], chance: 1 }];

  return everyGame(players - 1).flatMap((game) =>
    [2, 3, 4, 5, 6].map((moves) => ({
      lengths: [...game.lengths, moves],
      chance: game.chance * odds.finishProbabilities[moves],
    })),
  );
}

test.each([1, 2, 3, 4, 5])("the figures for %i players are those of listing every game", (players) => {
  let totalCents = 0;
  const chances = [0, 0, 0, 0, 0];

  for (const { lengths, chance } of everyGame(players)) {
    const moves = Math.min(...lengths);
    const winners = lengths.filter((length) => length === moves).length;
    totalCents += chance * winners * prizeFor(table, moves, 2).totalCents;
    chances[moves - 2] += chance;
  }

  expect(expectedPayout(table, odds, players).totalCents).toBeCloseTo(totalCents, 8);
  expect(bumperChances(table, odds, players)).toEqual(
    chances.slice(0, 3).map((chance) => expect.closeTo(chance, 12)),
  );
});

test("players who are sure to tie are each paid in full", () => {
  const certain = { shortestMoves: 1, finishProbabilities: [0, 1] };

  expect(expectedPayout(table, certain, 3)).toEqual({
    winnerCents: 300,
    bumperCents: 15_000,
    totalCents: 15_300,
  });
  expect(bumperChances(table, certain, 3)).toEqual([1, 0, 0]);
});
