import fc from "fast-check";
import { expect, test } from "vitest";
import { movePiece } from "./move.js";
import { moveRules, STANDARD_RULES } from "./move-rules.js";
import { throwsOfStep } from "./shortest-path.js";
import { solveBoard, unwinnableBecause } from "./solve-board.js";
import { anyPlayableHouseBoard, anyValidBoard, boardOf, everyRoll, playEveryWay } from "./testing/boards.js";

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

test("a move of sixes ends after 100, so a long board takes several", () => {
  const solve = (size) => solveBoard(boardOf("", { size }), moveRules({ rollAgain: true }));

  expect(solve(1200).path.map(({ dice }) => dice)).toEqual(new Array(2).fill(new Array(100).fill(6)));
  expect(solve(1201).shortestMoves).toBe(3);
});

test("a third throw that isn't played can be part of the shortest game", () => {
  const rules = moveRules({ diceFaces: 2, rollAgain: true, thirdInARow: "endMove" });

  expect(solveBoard(boardOf("3>1 5>1 7>1", { size: 8 }), rules).path).toEqual([
    { roll: 2, fromCell: 0, toCell: 4, dice: [2, 2, 2] },
    { roll: 2, fromCell: 4, toCell: 8, dice: [2, 2] },
  ]);
});

test("a wall that takes three high throws in a row can't be passed if the third is cancelled", () => {
  const board = boardOf("3>1 5>1 7>1", { size: 8 });
  const rules = { diceFaces: 2, rollAgain: true };

  expect(solveBoard(board, moveRules(rules)).solvable).toBe(true);
  expect(solveBoard(board, moveRules({ ...rules, thirdInARow: "cancelMove" })).solvable).toBe(false);
});

test("the largest board is solved with the most dice, rolling again", () => {
  const board = boardOf("", { size: 10_000 });
  const rules = moveRules({ diceCount: 4, diceFaces: 20, rollAgain: true });
  const { path, trapCells } = solveBoard(board, rules);

  // One move goes at most 100 times 80 cells.
  expect(path.map((step) => throwsOfStep(board, rules, step).at(-1).toCell)).toEqual([
    path[1].fromCell,
    10_000,
  ]);
  expect(trapCells).toEqual([]);
});

/** The fewest moves to every cell that can be reached, by trying every move until nothing new turns up. */
function distancesFrom(startCell, finalCell, endsOfMove) {
  const distances = new Map([[startCell, 0]]);

  for (const [cell, moves] of distances) {
    for (const toCell of cell === finalCell ? [] : endsOfMove(cell)) {
      if (!distances.has(toCell)) distances.set(toCell, moves + 1);
    }
  }
  return distances;
}

test.each([
  ["plain", anyValidBoard, 500],
  ["house", anyPlayableHouseBoard, 120],
])(
  "under %s rules the path can be played, none is shorter, and the traps are those of a search from each cell",
  (_, anyBoard, numRuns) => {
    const property = fc.property(anyBoard, ({ board, rules }) => {
      const ends = [];
      const endsOfMove = (cell) => {
        ends[cell] ??= rules.rollAgain
          ? [...playEveryWay(board, rules, cell).keys()]
          : [...new Set(everyRoll(rules))].map((roll) => movePiece(board, rules, cell, roll).toCell);
        return ends[cell];
      };

      const { solvable, shortestMoves, path, trapCells } = solveBoard(board, rules);
      const distances = distancesFrom(board.startCell, board.size, endsOfMove);
      const isTrap = (cell) => cell > 0 && !distancesFrom(cell, board.size, endsOfMove).has(board.size);

      expect(shortestMoves).toBe(distances.get(board.size) ?? 0);
      expect(trapCells).toEqual([...distances.keys()].filter(isTrap).sort((a, b) => a - b));

      let cell = board.startCell;
      for (const step of path) {
        const throws = throwsOfStep(board, rules, step);
        const dice = throws.flatMap((thrown) => thrown.dice);

        expect(everyRoll(rules)).toContain(step.roll);
        expect(dice.filter((die) => die >= 1 && die <= rules.diceFaces)).toEqual(step.dice ?? []);
        expect(step).toMatchObject({ roll: throws[0].roll, fromCell: cell, toCell: throws.at(-1).toCell });
        cell = step.toCell;
      }
      expect(cell === board.size).toBe(solvable);
    });

    fc.assert(property, { seed: 1, numRuns });
  },
);
