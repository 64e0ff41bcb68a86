import { CELL_SIZE, cellCenter, jumpPath, type Layout, type Point, walkPath } from "@ladders/drawing";
import type { Jump, Throw } from "@ladders/rules";

const TUMBLE_MS = 350;
const REST_MS = 150;
// Long enough to read the dice of a throw that goes nowhere.
const SHORTEST_THROW_MS = 800;

const HOP_MS = 170;
const LONGEST_WALK_MS = 1500;
const HOP_HEIGHT = 0.3 * CELL_SIZE;

const JUMP_MS = 930;
const LONGEST_CHAIN_MS = 4000;
// The part of a jump's time for which the piece stands at its start.
const PAUSE = 0.2;

const FLIGHT_MS = 750;
const FLIGHT_HEIGHT = CELL_SIZE;
const FLIGHT_POINTS = 8;

interface Waypoint extends Point {
  /** Since the animation began. */
  readonly atMs: number;
}

/** Where a piece is, and when, as it makes one throw. It waits for the dice to tumble. */
export function throwWaypoints(layout: Layout, thrown: Throw): Waypoint[] {
  const { fromCell, landedCell, toCell, jumps } = thrown;
  const waypoints = [{ ...cellCenter(layout, fromCell), atMs: 0 }, ...hops(layout, thrown, TUMBLE_MS)];

  const jumpMs = Math.min(JUMP_MS, LONGEST_CHAIN_MS / jumps.length);
  for (const jump of jumps) waypoints.push(...slide(layout, jump, durationOf(waypoints), jumpMs));

  // A third in a row sends the piece back by no snake.
  if (jumps.length === 0 && toCell !== landedCell) {
    waypoints.push(...flightWaypoints(layout, thrown, durationOf(waypoints) + REST_MS));
  }

  const atMs = Math.max(SHORTEST_THROW_MS, durationOf(waypoints) + REST_MS);
  return [...waypoints, { ...cellCenter(layout, toCell), atMs }];
}

/** Through the air, as a piece that is sent back goes. */
export function flightWaypoints(layout: Layout, { fromCell, toCell }: Jump, startMs = 0): Waypoint[] {
  const from = cellCenter(layout, fromCell);
  const to = cellCenter(layout, toCell);

  return Array.from({ length: FLIGHT_POINTS + 1 }, (_, index) => {
    const along = index / FLIGHT_POINTS;
    const height = 4 * along * (1 - along) * FLIGHT_HEIGHT;
    return {
      x: from.x + along * (to.x - from.x),
      y: from.y + along * (to.y - from.y) - height,
      atMs: startMs + along * FLIGHT_MS,
    };
  });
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
function slide(layout: Layout, jump: Jump, startMs: number, jumpMs: number): Waypoint[] {
  const points = jumpPath(layout, jump);
  return points.map((point, index) => ({
    ...point,
    atMs: startMs + jumpMs * (PAUSE + ((1 - PAUSE) * index) / (points.length - 1)),
  }));
}
