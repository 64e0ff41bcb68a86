import { expect, test } from "vitest";
import { boardLayout, cellCenter } from "./layout.js";
import { jumpPath, throwPath } from "./paths.js";

const standard = boardLayout({ size: 100, startCell: 0 });
const centers = (...cells) => cells.map((cell) => cellCenter(standard, cell));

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
])("a throw that %s passes its cells in order", (_, thrown, cells) => {
  expect(throwPath(standard, thrown)).toEqual(centers(...cells));
});
