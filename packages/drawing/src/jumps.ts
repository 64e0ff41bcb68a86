import type { Board, Jump } from "@ladders/rules";
import { boardLayout, CELL_SIZE, cellCenter, type Layout } from "./layout.js";
import { PAINTS, type Paint } from "./palette.js";
import { jumpPath } from "./paths.js";
import { distance, facing, type Point, step } from "./point.js";

const SAMPLE_SPACING = CELL_SIZE / 2;
const HALF_WIDTH = CELL_SIZE / 5;
// About half a fingertip on a phone.
const REACH = 0.4 * CELL_SIZE;

/** A snake or a ladder as it lies on the board. */
export interface DrawnJump extends Jump {
  readonly paint: Paint;
  readonly path: readonly Point[];
}

const jumpsByBoard = new WeakMap<Board, readonly DrawnJump[]>();

/** A board's jumps, in the order of their first cells. Worked out once, since a pointer asks at every step. */
export function drawnJumps(board: Board): readonly DrawnJump[] {
  const jumps = jumpsByBoard.get(board) ?? paintJumps(board);
  jumpsByBoard.set(board, jumps);
  return jumps;
}

export function isLadder({ fromCell, toCell }: Jump): boolean {
  return toCell > fromCell;
}

/** The jump that somebody means by a point: one that starts in its cell, or else ends there, or else passes by. */
export function jumpAt(board: Board, point: Point): DrawnJump | undefined {
  const layout = boardLayout(board);
  const jumps = drawnJumps(board);

  const starting = jumps.find(({ fromCell }) => isInCell(layout, fromCell, point));
  if (starting) return starting;

  const ending = jumps.filter(({ toCell }) => isInCell(layout, toCell, point));
  return ending.length > 0 ? nearest(ending, point, Infinity) : nearest(jumps, point, REACH);
}

function isInCell(layout: Layout, cell: number, { x, y }: Point): boolean {
  const center = cellCenter(layout, cell);
  return Math.max(Math.abs(x - center.x), Math.abs(y - center.y)) <= CELL_SIZE / 2;
}

function nearest(jumps: readonly DrawnJump[], point: Point, reach: number): DrawnJump | undefined {
  const distances = jumps.map(({ path }) => distanceToPath(path, point));
  const least = Math.min(...distances);
  return least <= reach ? jumps[distances.indexOf(least)] : undefined;
}

function distanceToPath(path: readonly Point[], point: Point): number {
  const distances = path.slice(1).map((to, index) => {
    const from = facing(path[index] ?? to, to);
    const ahead = (point.x - from.x) * Math.cos(from.angle) + (point.y - from.y) * Math.sin(from.angle);
    return distance(step(from, Math.max(0, Math.min(distance(from, to), ahead)), 0), point);
  });
  return Math.min(...distances);
}

/** Gives each jump the paint that it meets least on its way, and among those the one that is used least. */
function paintJumps(board: Board): DrawnJump[] {
  const layout = boardLayout(board);
  const jumps = [
    ...board.snakes.map(({ head, tail }) => ({ fromCell: head, toCell: tail })),
    ...board.ladders.map(({ bottom, top }) => ({ fromCell: bottom, toCell: top })),
  ].sort((one, other) => one.fromCell - other.fromCell);

  const pots = PAINTS.map((paint) => ({ paint, uses: 0, squares: new Set<number>() }));

  return jumps.map((jump) => {
    const squares = squaresUnder(layout, jump);
    const costs = pots.map(
      (pot) => squares.filter((square) => pot.squares.has(square)).length * jumps.length + pot.uses,
    );
    const pot = pots[costs.indexOf(Math.min(...costs))] as (typeof pots)[number];

    pot.uses++;
    for (const square of squares) pot.squares.add(square);
    return { ...jump, paint: pot.paint, path: jumpPath(layout, jump) };
  });
}

/** A number for each square of the grid that the straight way between a jump's ends touches. */
function squaresUnder(layout: Layout, { fromCell, toCell }: Jump): number[] {
  const end = cellCenter(layout, toCell);
  const start = facing(cellCenter(layout, fromCell), end);

  const squares = new Set<number>();
  for (let along = 0; along <= distance(start, end); along += SAMPLE_SPACING) {
    for (const side of [-HALF_WIDTH, HALF_WIDTH]) {
      const { x, y } = step(start, along, side);
      squares.add(Math.floor(y / CELL_SIZE) * layout.columns + Math.floor(x / CELL_SIZE));
    }
  }
  return [...squares];
}
