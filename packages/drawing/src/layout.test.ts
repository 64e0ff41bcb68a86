import { gridPosition } from "@ladders/rules";
import { expect, test } from "vitest";
import { boardLayout, CELL_SIZE, cellCenter } from "./layout.js";
import { distance } from "./point.js";

const standard = boardLayout({ size: 100, startCell: 0 });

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
