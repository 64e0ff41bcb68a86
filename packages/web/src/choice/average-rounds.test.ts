import { moveRules, namedBoard, STANDARD_RULES } from "@ladders/rules";
import { expect, test } from "vitest";
import { averageRounds } from "./average-rounds.js";
import { describeLength } from "./game-length.js";
import "../language/testing/speak-english.js";

const ask = (question) => averageRounds({ rules: STANDARD_RULES, players: 2, ...question });
const empty = (size) => ({ size, startCell: 0, snakes: [], ladders: [] });

test("one player's game on the classic board takes the published 39.2 moves", () => {
  expect(ask({ board: namedBoard("classic"), players: 1 })).toEqual({
    rounds: expect.closeTo(39.225122, 5),
    isExact: true,
  });
});

// Each throw wins with a chance of a half, and no piece ever leaves the start otherwise, so none is bumped.
const coin = { board: empty(2), rules: moveRules({ diceFaces: 2, entryRolls: [2] }), players: 3 };

test.each([
  [false, 8 / 7],
  [true, 8 / 7 + 4 / 7],
])(
  "three who toss a coin, playing for places: %s, take %f rounds, worked out or played",
  (playForPlaces, rounds) => {
    expect(ask({ ...coin, tableRules: { bump: false, playForPlaces } }).rounds).toBeCloseTo(rounds, 9);
    expect(ask({ ...coin, tableRules: { bump: true, playForPlaces } })).toEqual({
      rounds: expect.closeTo(rounds, 1),
      isExact: false,
    });
  },
);

test("a board that is too large to analyse is played instead", () => {
  const rules = moveRules({ diceCount: 4, diceFaces: 20 });

  // A throw averages 42, and the last one overshoots by about half of that.
  expect(ask({ board: empty(1260), rules, players: 1 }).rounds).toBeCloseTo(30.5, 0);
});

test("a board that the server has yet to draw is judged by a sample", () => {
  const [small, large] = [36, 144].map((size) => ask({ board: undefined, size }));

  expect(small.isExact).toBe(false);
  expect(large.rounds).toBeGreaterThan(2 * small.rounds);
});

test.each([
  [{ rounds: 26.3, isExact: true }, true, "26 rounds on average: about 4 minutes, at 5 seconds a turn."],
  [
    { rounds: 26.3, isExact: false },
    false,
    "roughly 26 rounds on average: about 2 minutes, at 5 seconds a round.",
  ],
  [
    { rounds: 2861, isExact: false },
    true,
    "roughly 2,900 rounds on average: about 8 hours, at 5 seconds a turn.",
  ],
])("%j is put in words", (answer, takesTurns, words) => {
  expect(describeLength(answer, 2, takesTurns)).toBe(`With 2 players, a game lasts ${words}`);
});
