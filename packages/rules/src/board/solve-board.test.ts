import fc from "fast-check";
import { expect, test } from "vitest";
import { movePiece } from "./move.js";
import { moveRules, STANDARD_RULES } from "./move-rules.js";
import { solveBoard, unwinnableBecause } from "./solve-board.js";
import { anyValidBoard, boardOf, everyRoll } from "./testing/boards.js";

const WALL = "94>1 95>1 96>1 97>1 98>1 99>1";

test("the empty board takes 17 moves", () => {
  expect(solveBoard(boardOf(), STANDARD_RULES)).toMatchObject({
    solvable: true,
    shortestMoves: 17,
    trapCells: [],
  });
});

test("snakes on 94 to 99 make a board unsolvable", () => {
  const solution = solveBoard(boardOf(WALL), STANDARD_RULES);

  expect(solution).toMatchObject({ solvable: false, shortestMoves: 0, path: [] });
  expect(unwinnableBecause(solution)).toMatch(/no sequence of rolls/);
});

test("a snake can be part of the shortest game", () => {
  expect(solveBoard(boardOf("2>50 51>30 31>100"), STANDARD_RULES).path).toEqual([
    { roll: 2, fromCell: 0, toCell: 50 },
    { roll: 1, fromCell: 50, toCell: 30 },
    { roll: 1, fromCell: 30, toCell: 100 },
  ]);
});

test("a ladder to the final cell wins in one move", () => {
  expect(solveBoard(boardOf("3>100"), STANDARD_RULES).shortestMoves).toBe(1);
});

test("the last cell but one is a trap for two dice that must land exactly", () => {
  const solution = solveBoard(boardOf(), moveRules({ diceCount: 2, overshoot: "stay" }));

  expect(solution).toMatchObject({ solvable: true, trapCells: [99] });
  expect(unwinnableBecause(solution)).toMatch(/on cell 99 can never/);
});

test("a dead end that no piece can reach is no trap", () => {
  const rules = moveRules({ diceFaces: 1 });

  expect(solveBoard(boardOf("2>9 6>5", { size: 10 }), rules).trapCells).toEqual([]);
});

test("a chain through all 10,000 cells is solved", () => {
  const chain = Array.from({ length: 9998 }, (_, index) => `${index + 1}>${index + 2}`).join(" ");

  expect(solveBoard(boardOf(chain, { size: 10_000 }), STANDARD_RULES).shortestMoves).toBe(2);
});

test("an invalid board is refused, not solved", () => {
  expect(() => solveBoard(boardOf("5>50 50>5"), STANDARD_RULES)).toThrow(/cycle/);
});

/** The fewest moves to every cell that can be reached, by trying every roll until nothing new turns up. */
function distancesFrom(startCell, board, rules) {
  const rolls = new Set(everyRoll(rules));
  const distances = new Map([[startCell, 0]]);

  for (const [cell, moves] of distances) {
    for (const roll of cell === board.size ? [] : rolls) {
      const { toCell } = movePiece(board, rules, cell, roll);
      if (!distances.has(toCell)) distances.set(toCell, moves + 1);
    }
  }
  return distances;
}

test("on any board the path can be played, none is shorter, and the traps are those of a search from each cell", () => {
  const property = fc.property(anyValidBoard, ({ board, rules }) => {
    const { solvable, shortestMoves, path, trapCells } = solveBoard(board, rules);
    const distances = distancesFrom(board.startCell, board, rules);
    const isTrap = (cell) => cell > 0 && !distancesFrom(cell, board, rules).has(board.size);

    expect(shortestMoves).toBe(distances.get(board.size) ?? 0);
    expect(trapCells).toEqual([...distances.keys()].filter(isTrap).sort((a, b) => a - b));

    let cell = board.startCell;
    for (const step of path) {
      expect(everyRoll(rules)).toContain(step.roll);
      expect(step).toMatchObject({ fromCell: cell, toCell: movePiece(board, rules, cell, step.roll).toCell });
      cell = step.toCell;
    }
    expect(cell === board.size).toBe(solvable);
  });

  fc.assert(property, { seed: 1, numRuns: 500 });
});
