import fc from "fast-check";
import { expect, test } from "vitest";
import { analyzeBoard } from "./analyze-board.js";
import { movePiece, playMove } from "./move.js";
import { moveRules, STANDARD_RULES } from "./move-rules.js";
import { namedBoard } from "./named-boards.js";
import { seededRandom } from "./seeded-random.js";
import { anyHouseBoard, anyValidBoard, boardOf, everyRoll } from "./testing/boards.js";

const COIN = moveRules({ diceFaces: 2 });

test("a game that ends on one side of a coin has a geometric length", () => {
  const { length } = analyzeBoard(boardOf("", { size: 2, startCell: 1 }), COIN);

  expect(length).toMatchObject({ expectedMoves: 2, medianMoves: 1, modeMoves: 1 });
  expect(length.finishProbabilities.slice(0, 4)).toEqual([0, 0.5, 0.25, 0.125]);
});

test("a die of one face gives a game of one length", () => {
  expect(analyzeBoard(boardOf("", { size: 3 }), moveRules({ diceFaces: 1 })).length).toEqual({
    expectedMoves: 3,
    medianMoves: 3,
    modeMoves: 3,
    finishProbabilities: [0, 0, 0, 1],
  });
});

test("a board with a trap has a solution but no length", () => {
  const analysis = analyzeBoard(boardOf(), moveRules({ diceCount: 2, overshoot: "stay" }));

  expect(analysis).toMatchObject({ solution: { trapCells: [99] }, length: undefined });
});

test("a board of over 1,000 cells is refused", () => {
  expect(() => analyzeBoard(boardOf("", { size: 1001 }), STANDARD_RULES)).toThrow(
    /board\.size must be at most 1000/,
  );
});

test("a game that needs 499 heads in a row keeps its digits, and has no median", () => {
  const snakes = Array.from({ length: 499 }, (_, index) => `${2 * index + 2}>1`).join(" ");
  const { length } = analyzeBoard(boardOf(snakes, { size: 999, startCell: 1 }), COIN);

  // A run of n heads takes 2^(n + 1) - 2 tosses on average.
  expect(length.expectedMoves / 2 ** 500).toBeCloseTo(1, 12);
  expect(length.medianMoves).toBe(0);
  expect(length.modeMoves).toBe(499);
  expect(length.finishProbabilities).toHaveLength(10_001);
});

test("on any winnable board the mean from the linear system is that of the distribution", () => {
  const property = fc.property(anyValidBoard, ({ board, rules }) => {
    const { solution, length } = analyzeBoard(board, rules);
    fc.pre(length !== undefined && length.finishProbabilities.length <= 10_000);

    const { finishProbabilities, expectedMoves } = length;
    const mean = finishProbabilities.reduce((sum, chance, moves) => sum + chance * moves, 0);
    const rolls = everyRoll(rules);
    const winningRolls = rolls.filter(
      (roll) => movePiece(board, rules, board.startCell, roll).toCell === board.size,
    );

    expect(mean / expectedMoves).toBeCloseTo(1, 8);
    expect(finishProbabilities.findIndex((chance) => chance > 0)).toBe(solution.shortestMoves);
    expect(finishProbabilities[1]).toBeCloseTo(winningRolls.length / rolls.length, 12);
  });

  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("under house rules too, the mean is that of the distribution, which begins at the shortest game", () => {
  const property = fc.property(anyHouseBoard, ({ board, rules }) => {
    const { solution, length } = analyzeBoard(board, rules);
    fc.pre(length !== undefined && length.finishProbabilities.length <= 10_000);

    const { finishProbabilities, expectedMoves } = length;
    const mean = finishProbabilities.reduce((sum, chance, moves) => sum + chance * moves, 0);

    expect(mean / expectedMoves).toBeCloseTo(1, 8);
    expect(finishProbabilities.findIndex((chance) => chance > 0)).toBe(solution.shortestMoves);
  });

  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("100 sixes in a row have their chance, and 101 have none", () => {
  const firstMove = (size) =>
    analyzeBoard(boardOf("", { size }), moveRules({ rollAgain: true })).length.finishProbabilities[1];

  expect(firstMove(600) * 6 ** 100).toBeCloseTo(1, 10);
  expect(firstMove(601)).toBe(0);
});

const HOUSE_RULES = [
  { entryRolls: [2, 4] },
  { rollAgain: true },
  { rollAgain: true, thirdInARow: "backToStart", entryRolls: [2, 3] },
  { rollAgain: true, thirdInARow: "cancelMove" },
  { rollAgain: true, thirdInARow: "endMove" },
];
const DICE = [
  { diceFaces: 4, overshoot: "stay" },
  { diceFaces: 6, overshoot: "bounce" },
  { diceCount: 2, diceFaces: 2, overshoot: "win" },
  { diceCount: 2, diceFaces: 3, overshoot: "bounce" },
];

test.each(HOUSE_RULES.flatMap((house) => DICE.map((dice) => ({ ...house, ...dice }))))(
  "games played under %j last as long as the analysis says",
  (given) => {
    const games = 4000;
    const board = namedBoard("quick");
    const rules = moveRules(given);
    const random = seededRandom(JSON.stringify(given));
    const throwDice = () => Array.from({ length: rules.diceCount }, () => 1 + random(rules.diceFaces));

    const lengths = Array.from({ length: games }, () => {
      let moves = 0;
      for (let cell = 0; cell !== board.size; moves++)
        cell = playMove(board, rules, cell, throwDice).at(-1).toCell;
      return moves;
    });

    const { expectedMoves, finishProbabilities } = analyzeBoard(board, rules).length;
    const mean = lengths.reduce((sum, moves) => sum + moves) / games;
    const variance = lengths.reduce((sum, moves) => sum + (moves - mean) ** 2, 0) / games;
    expect(Math.abs(mean - expectedMoves)).toBeLessThan(4 * Math.sqrt(variance / games));

    // Kolmogorov and Smirnov's test, which a right distribution fails once in a thousand seeds.
    let finished = 0;
    for (const [moves, chance] of finishProbabilities.slice(0, 60).entries()) {
      finished += chance;
      const seen = lengths.filter((length) => length <= moves).length / games;
      expect(Math.abs(seen - finished)).toBeLessThan(1.95 / Math.sqrt(games));
    }
  },
);
