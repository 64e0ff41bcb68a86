import { proto } from "@ladders/client/web";
import { STANDARD_PRIZE_TABLE } from "@ladders/rules";
import { expect, test } from "vitest";
import { bestInReach, bumperPrizes } from "./prizes.js";

const best = (prizeTable, earliestFinish) =>
  bestInReach(bumperPrizes(proto.Game.create({ prizeTable, shortestMoves: 7 }), earliestFinish));

test.for([
  [1, 100_000],
  [7, 100_000],
  [8, 75_000],
  [12, 5000],
  [13, undefined],
])(
  "on a board of 7 moves, finishing on move %i at the soonest leaves %s cents",
  ([earliestFinish, cents]) => {
    expect(best(STANDARD_PRIZE_TABLE, earliestFinish)?.cents).toBe(cents);
  },
);

test("an operator's table may rise, have gaps or be empty", () => {
  expect(best({ bumperCents: [100, 0, 900] }, 7)).toMatchObject({ moves: 9, cents: 900 });
  expect(best({ bumperCents: [100, 0] }, 8)).toBeUndefined();
  expect(best(undefined, 1)).toBeUndefined();
});
