import type { proto } from "@ladders/client/web";
import { CELL_SIZE, jumpPath, type Layout, movePath, type Point } from "@ladders/drawing";

const HOP_MS = 170;
const LONGEST_WALK_MS = 1500;
const HOP_HEIGHT = 0.3 * CELL_SIZE;
const PAUSE_BEFORE_JUMP_MS = 180;
const SLIDE_MS = 750;

export interface Waypoint extends Point {
  /** Since the journey began. */
  readonly atMs: number;
}

/** Where a piece is, and when, as it hops from cell to cell and then slides along each jump. */
export function journeyOf(layout: Layout, move: proto.Move): Waypoint[] {
  const cells = movePath(layout, { ...move, jumps: [] });
  const hopMs = Math.min(HOP_MS, LONGEST_WALK_MS / cells.length);

  const waypoints = cells.flatMap((cell, index): Waypoint[] => {
    const landing = { ...cell, atMs: index * hopMs };
    const last = cells[index - 1];
    if (!last) return [landing];

    const apex = { x: (last.x + cell.x) / 2, y: (last.y + cell.y) / 2 - HOP_HEIGHT };
    return [{ ...apex, atMs: landing.atMs - hopMs / 2 }, landing];
  });

  for (const jump of move.jumps) {
    const startMs = durationOf(waypoints) + PAUSE_BEFORE_JUMP_MS;
    const points = jumpPath(layout, jump);
    waypoints.push(
      ...points.map((point, index) => ({
        ...point,
        atMs: startMs + (SLIDE_MS * index) / (points.length - 1),
      })),
    );
  }
  return waypoints;
}

export function durationOf(journey: readonly Waypoint[]): number {
  return journey.at(-1)?.atMs ?? 0;
}
