import { boardLayout, cellCenter } from "@ladders/drawing";
import { expect, test } from "vitest";
import { durationOf, waypointsOf } from "./move-animation.js";

const layout = boardLayout({ size: 100, startCell: 0 });
const animate = (...throws) =>
  waypointsOf(
    layout,
    throws.map((thrown) => ({ jumps: [], toCell: thrown.landedCell, ...thrown })),
  );

/** The cells on whose centres a piece touches down, in order. */
function cellsTouched(waypoints) {
  const cells = Array.from({ length: 101 }, (_, cell) => ({ cell, ...cellCenter(layout, cell) }));
  const touched = waypoints.flatMap(
    (point) => cells.find(({ x, y }) => x === point.x && y === point.y)?.cell ?? [],
  );
  return touched.filter((cell, index) => cell !== touched[index - 1]);
}

test("a piece hops over each cell, then takes each jump, and time never runs back", () => {
  const jumps = [
    { fromCell: 12, toCell: 55 },
    { fromCell: 55, toCell: 7 },
  ];

  const waypoints = animate({ fromCell: 9, roll: 3, landedCell: 12, jumps });

  expect(cellsTouched(waypoints)).toEqual([9, 10, 11, 12, 55, 7]);
  const times = waypoints.map(({ atMs }) => atMs);
  expect(times).toEqual(times.toSorted((one, other) => one - other));
});

test("a piece bounces off the final cell, or stays where it is", () => {
  expect(cellsTouched(animate({ fromCell: 98, roll: 5, landedCell: 97 }))).toEqual([98, 99, 100, 99, 98, 97]);
  expect(durationOf(animate({ fromCell: 98, roll: 5, landedCell: 98 }))).toBe(0);
});

test("a second throw starts where and when the first one ends", () => {
  const first = { fromCell: 1, roll: 2, landedCell: 3, jumps: [{ fromCell: 3, toCell: 55 }] };
  const second = { fromCell: 55, roll: 1, landedCell: 56 };

  const waypoints = animate(first, second);

  expect(cellsTouched(waypoints)).toEqual([1, 2, 3, 55, 56]);
  expect(durationOf(waypoints)).toBe(durationOf(animate(first)) + durationOf(animate(second)));
});

test("a third six takes the piece straight back", () => {
  expect(cellsTouched(animate({ fromCell: 14, roll: 6, landedCell: 14, toCell: 2 }))).toEqual([14, 2]);
});

test("the largest roll takes no more than a second and a half", () => {
  expect(durationOf(animate({ fromCell: 0, roll: 80, landedCell: 80 }))).toBeLessThanOrEqual(1500);
});
