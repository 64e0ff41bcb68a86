import { CELL_SIZE, cellCenter, jumpPath, type Layout, type Point, walkPath } from "@ladders/drawing";
import type { Jump, Throw } from "@ladders/rules";

const HOP_MS = 170;
const LONGEST_WALK_MS = 1500;
const HOP_HEIGHT = 0.3 * CELL_SIZE;
const PAUSE_BEFORE_JUMP_MS = 180;
const SLIDE_MS = 750;

interface Waypoint extends Point {
  /** Since the animation began. */
  readonly atMs: number;
}

/** Where a piece is, and when, as it makes a move's throws one after another. */
export function waypointsOf(layout: Layout, throws: readonly Throw[]): Waypoint[] {
  const waypoints: Waypoint[] = [];
  for (const thrown of throws) {
    waypoints.push(...hops(layout, thrown, durationOf(waypoints)));
    for (const jump of thrown.jumps) {
      waypoints.push(...slide(layout, jump, durationOf(waypoints) + PAUSE_BEFORE_JUMP_MS));
    }

    // A third in a row sends the piece back by no snake.
    if (thrown.jumps.length === 0 && thrown.toCell !== thrown.landedCell) {
      waypoints.push({ ...cellCenter(layout, thrown.toCell), atMs: durationOf(waypoints) + SLIDE_MS });
    }
  }
  return waypoints;
}

export function durationOf(waypoints: readonly Waypoint[]): number {
  return waypoints.at(-1)?.atMs ?? 0;
}

/** From cell to cell, as far as the roll leads. */
function hops(layout: Layout, thrown: Throw, startMs: number): Waypoint[] {
  const cells = walkPath(layout, thrown);
  const hopMs = Math.min(HOP_MS, LONGEST_WALK_MS / cells.length);

  return cells.flatMap((cell, index): Waypoint[] => {
    const landing = { ...cell, atMs: startMs + index * hopMs };
    const last = cells[index - 1];
    if (!last) return [landing];

    const apex = { x: (last.x + cell.x) / 2, y: (last.y + cell.y) / 2 - HOP_HEIGHT };
    return [{ ...apex, atMs: landing.atMs - hopMs / 2 }, landing];
  });
}

/** Along a snake or a ladder. */
function slide(layout: Layout, jump: Jump, startMs: number): Waypoint[] {
  const points = jumpPath(layout, jump);
  return points.map((point, index) => ({
    ...point,
    atMs: startMs + (SLIDE_MS * index) / (points.length - 1),
  }));
}
