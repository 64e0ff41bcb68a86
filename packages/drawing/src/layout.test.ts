import { expect, test } from "vitest";
import { boardLayout, CELL_SIZE, cellCenter, gridPosition } from "./layout.js";
import { jumpPath, movePath } from "./paths.js";
import { distance } from "./point.js";

const standard = boardLayout({ size: 100, startCell: 0 });
const centers = (...cells) => cells.map((cell) => cellCenter(standard, cell));

test.each([
  [0, 0, 10],
  [1, 0, 9],
  [10, 9, 9],
  [11, 9, 8],
  [100, 0, 0],
])("cell %i of the standard board lies in column %i and row %i", (cell, column, row) => {
  expect(gridPosition(standard, cell)).toEqual({ column, row });
});

test.each([2, 3, 5, 30, 99, 101, 9999, 10_000])(
  "the %i cells of a board are in view, each beside the last",
  (size) => {
    const layout = boardLayout({ size, startCell: 0 });
    const points = Array.from({ length: size + 1 }, (_, cell) => cellCenter(layout, cell));

    expect(new Set(points.map(({ x, y }) => `${x},${y}`)).size).toBe(size + 1);
    expect(points.filter(({ x, y }) => x < 0 || y < 0 || x > layout.width || y > layout.height)).toEqual([]);
    expect(new Set(points.slice(1).map((point, cell) => distance(points[cell], point)))).toEqual(
      new Set([CELL_SIZE]),
    );
  },
);

test("a snake winds from its head's cell to its tail's, and stays on the board along an edge", () => {
  const points = jumpPath(standard, { fromCell: 81, toCell: 1 });

  expect([points[0], points.at(-1)]).toEqual(centers(81, 1));
  expect(new Set(points.map(({ x }) => x)).size).toBeGreaterThan(10);
  expect(Math.min(...points.map(({ x }) => x))).toBeGreaterThan(0);
});

test.each([
  [
    "walks, then climbs",
    { fromCell: 1, roll: 2, landedCell: 3, jumps: [{ fromCell: 3, toCell: 95 }] },
    [1, 2, 3, 95],
  ],
  ["bounces", { fromCell: 99, roll: 3, landedCell: 98, jumps: [] }, [99, 100, 99, 98]],
  ["wins by overshooting", { fromCell: 99, roll: 3, landedCell: 100, jumps: [] }, [99, 100]],
  ["stays", { fromCell: 99, roll: 3, landedCell: 99, jumps: [] }, [99]],
])("a move that %s passes its cells in order", (_, move, cells) => {
  expect(movePath(standard, move)).toEqual(centers(...cells));
});
