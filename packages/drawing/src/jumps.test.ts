import { namedBoard } from "@ladders/rules";
import { expect, test } from "vitest";
import { drawnJumps, jumpAt } from "./jumps.js";
import { boardLayout, cellCenter } from "./layout.js";

const classic = namedBoard("classic");
const at = (board, cell, right = 0) => {
  const { x, y } = cellCenter(boardLayout(board), cell);
  return jumpAt(board, { x: x + right, y })?.fromCell;
};

test.each([
  ["on its first cell, under another jump", 47, 47],
  ["on its last cell", 84, 28],
  ["on its way", 90, 71],
  ["on nothing", 99, undefined],
])("a point %s finds the jump", (_, cell, fromCell) => {
  expect(at(classic, cell)).toBe(fromCell);
});

test("in a chain a cell means the jump that leaves it, and of two that end there, the nearer", () => {
  const snakes = [
    { head: 17, tail: 5 },
    { head: 15, tail: 5 },
  ];
  const board = { ...classic, snakes, ladders: [{ bottom: 2, top: 17 }] };

  expect([at(board, 17), at(board, 5, -30), at(board, 5, 30)]).toEqual([17, 17, 15]);
});

test("jumps that cross differ in paint, however far apart they are in the list", () => {
  const between = [2, 3, 4, 5, 6, 7, 8].map((bottom) => ({ bottom, top: bottom + 1 }));
  const ladders = [{ bottom: 1, top: 91 }, ...between, { bottom: 10, top: 100 }];
  const jumps = drawnJumps({ ...classic, snakes: [], ladders });

  expect(jumps.at(-1).paint).not.toBe(jumps[0].paint);
  expect(new Set(jumps.map(({ paint }) => paint)).size).toBe(8);
});
