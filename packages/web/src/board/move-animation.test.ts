import { boardLayout, cellCenter } from "@ladders/drawing";
import { expect, test } from "vitest";
import { durationOf, flightWaypoints, throwWaypoints } from "./move-animation.js";

const layout = boardLayout({ size: 100, startCell: 0 });
const animate = (thrown) => throwWaypoints(layout, { jumps: [], toCell: thrown.landedCell, ...thrown });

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

  const waypoints = animate({ fromCell: 9, roll: 3, landedCell: 12, jumps, toCell: 7 });

  expect(cellsTouched(waypoints)).toEqual([9, 10, 11, 12, 55, 7]);
  const times = waypoints.map(({ atMs }) => atMs);
  expect(times).toEqual(times.toSorted((one, other) => one - other));
});

test("a piece bounces off the final cell, or stays where it is", () => {
  expect(cellsTouched(animate({ fromCell: 98, roll: 5, landedCell: 97 }))).toEqual([98, 99, 100, 99, 98, 97]);
  expect(cellsTouched(animate({ fromCell: 98, roll: 5, landedCell: 98 }))).toEqual([98]);
});

test("a third six and a bump take the piece straight back", () => {
  expect(cellsTouched(animate({ fromCell: 14, roll: 6, landedCell: 14, toCell: 2 }))).toEqual([14, 2]);
  expect(cellsTouched(flightWaypoints(layout, { fromCell: 55, toCell: 0 }))).toEqual([55, 0]);
});

test("the largest roll takes no more than 2 s, and a chain of 90 jumps no more than 5", () => {
  const jumps = Array.from({ length: 90 }, (_, index) => ({ fromCell: index + 1, toCell: index + 2 }));

  expect(durationOf(animate({ fromCell: 0, roll: 80, landedCell: 80 }))).toBeLessThanOrEqual(2000);
  expect(durationOf(animate({ fromCell: 0, roll: 1, landedCell: 1, jumps, toCell: 91 }))).toBeLessThan(5000);
});
