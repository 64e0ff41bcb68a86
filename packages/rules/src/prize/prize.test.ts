import { expect, test } from "vitest";
import { formatCents, prizeFor, STANDARD_PRIZE_TABLE } from "./prize.js";

test.each([
  [0, 1000],
  [1, 750],
  [2, 500],
  [3, 250],
  [4, 100],
  [5, 50],
  [6, 0],
  [500, 0],
])("a winner %i moves over the shortest game gets ten dollars and a bumper of %i", (movesOver, dollars) => {
  expect(prizeFor(STANDARD_PRIZE_TABLE, 7 + movesOver, 7)).toEqual({
    winnerCents: 1000,
    bumperCents: dollars * 100,
    totalCents: 1000 + dollars * 100,
  });
});

test("fewer moves than the shortest game is an error, never a payout", () => {
  expect(() => prizeFor(STANDARD_PRIZE_TABLE, 6, 7)).toThrow("no game on this board is shorter than 7");
});

test.each([
  [0, "$0"],
  [5, "$0.05"],
  [250, "$2.50"],
  [-500, "-$5"],
  [99_999, "$999.99"],
  [101_000, "$1,010"],
  [Number.MAX_SAFE_INTEGER, "$90,071,992,547,409.91"],
])("%i cents are written %s", (cents, text) => {
  expect(formatCents(cents)).toBe(text);
});
