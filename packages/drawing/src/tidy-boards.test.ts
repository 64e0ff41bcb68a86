// Judges tidy boards by the curves that are drawn, knowing nothing of how the generator places them.
import { generateBoard, moveRules, namedBoard } from "@ladders/rules";
import { expect, test } from "vitest";
import { boardLayout } from "./layout.js";
import { jumpPath } from "./paths.js";

// With their outlines: half the width of a ladder or a snake's body, and the radius of a head or a ladder's end.
const HALF_WIDTH = { ladder: 19.5, snake: 14.1 };
const END_RADIUS = 20;

const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x) > 0;
const pieces = (points) => points.slice(1).map((point, index) => [points[index], point]);

function crossings(one, other) {
  return pieces(one).flatMap(([a, b]) =>
    pieces(other).filter(([c, d]) => turn(a, b, c) !== turn(a, b, d) && turn(c, d, a) !== turn(c, d, b)),
  ).length;
}

function distanceTo(points, { x, y }) {
  const distances = pieces(points).map(([a, b]) => {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const along = Math.max(0, Math.min(1, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy)));
    return Math.hypot(a.x + along * dx - x, a.y + along * dy - y);
  });
  return Math.min(...distances);
}

/** The kinds of untidiness that a board has. */
function faultsOf(board) {
  const layout = boardLayout(board);
  const drawn = (kind, fromCell, toCell) => {
    const points = jumpPath(layout, { fromCell, toCell });
    return { kind, points, ends: [points[0], points.at(-1)] };
  };
  const jumps = [
    ...board.snakes.map(({ head, tail }) => drawn("snake", head, tail)),
    ...board.ladders.map(({ bottom, top }) => drawn("ladder", bottom, top)),
  ];

  const faults = new Set();
  let crossingCount = 0;
  for (const [index, one] of jumps.entries()) {
    if (one.ends[0].y === one.ends[1].y) faults.add("along a row");

    for (const other of jumps.toSpliced(index, 1)) {
      const room = HALF_WIDTH[other.kind] + END_RADIUS;
      if (one.ends.some((end) => distanceTo(other.points, end) < room)) faults.add("end covered");
    }
    for (const other of jumps.slice(0, index)) {
      const count = crossings(one.points, other.points);
      if (count > 0 && one.kind === other.kind) faults.add(`${one.kind}s cross`);
      crossingCount += count;
    }
  }
  if (crossingCount > (4 * board.size) / 100) faults.add("many crossings");
  return [...faults].sort();
}

test("a board that isn't tidy has every fault", () => {
  expect(faultsOf(generateBoard("ladders", {}, moveRules()).board)).toEqual([
    "along a row",
    "end covered",
    "ladders cross",
    "many crossings",
    "snakes cross",
  ]);
});

test.each([
  [{}, {}, 60],
  [{}, { diceCount: 4, overshoot: "stay" }, 10],
  [{ snakeCount: 12, ladderCount: 12 }, {}, 10],
  [{ size: 13 }, {}, 20],
  [{ size: 30 }, { rollAgain: true }, 20],
  [{ size: 57 }, {}, 20],
  [{ size: 500 }, {}, 1],
])("tidy boards of the spec %j and the rules %j have none", (spec, rules, count) => {
  for (let seed = 0; seed < count; seed++) {
    const { board } = generateBoard(`${seed}`, { ...spec, tidy: true }, moveRules(rules));
    expect(faultsOf(board), `seed ${seed}`).toEqual([]);
  }
});

test("the quick board is tidy", () => {
  expect(faultsOf(namedBoard("quick"))).toEqual([]);
});
