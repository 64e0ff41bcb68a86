import type { Jump, Throw } from "@ladders/rules";
import { cellCenter, type Layout } from "./layout.js";
import { distance, facing, type Point, step } from "./point.js";

const BEND_LENGTH = 125;
const MAX_BENDS = 7;
const MAX_SWAY = 27;
const POINTS_PER_BEND = 16;

/** Points along a ladder or a snake's spine, from the centre of one cell to that of the other. */
export function jumpPath(layout: Layout, { fromCell, toCell }: Jump): Point[] {
  const from = cellCenter(layout, fromCell);
  const to = cellCenter(layout, toCell);
  if (toCell > fromCell) return [from, to];

  const length = distance(from, to);
  const bends = Math.min(MAX_BENDS, Math.max(2, Math.round(length / BEND_LENGTH)));
  const sway = Math.min(MAX_SWAY, length / 8) * (fromCell % 2 === 0 ? 1 : -1);
  const head = facing(from, to);

  const count = bends * POINTS_PER_BEND;
  const spine = Array.from({ length: count }, (_, index) =>
    step(head, (length * index) / count, sway * Math.sin((Math.PI * index) / POINTS_PER_BEND)),
  );
  return [...spine, to];
}

type Walk = Pick<Throw, "fromCell" | "roll" | "landedCell">;

/** The centres of the cells that a roll leads over, and back again if it bounces. */
export function walkPath(layout: Layout, { fromCell, roll, landedCell }: Walk): Point[] {
  const furthestCell = landedCell === fromCell ? fromCell : Math.min(fromCell + roll, layout.size);

  const cells: number[] = [];
  for (let cell = fromCell; cell < furthestCell; cell++) cells.push(cell);
  for (let cell = furthestCell; cell >= landedCell; cell--) cells.push(cell);

  return cells.map((cell) => cellCenter(layout, cell));
}

/** Points along a whole throw: its walk, then each jump. */
export function throwPath(layout: Layout, thrown: Walk & Pick<Throw, "jumps">): Point[] {
  return [...walkPath(layout, thrown), ...thrown.jumps.flatMap((jump) => jumpPath(layout, jump).slice(1))];
}
