import fc from "fast-check";
import { expect, test } from "vitest";
import { analyzeBoard } from "./analyze-board.js";
import { movePiece } from "./move.js";
import { moveRules, STANDARD_RULES } from "./move-rules.js";
import { anyValidBoard, boardOf, everyRoll } from "./testing/boards.js";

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
