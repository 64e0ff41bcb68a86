import { CELL_SIZE, type Point } from "@ladders/drawing";

export interface Placement extends Point {
  readonly scale: number;
}

/** Where in its cell one of `count` pieces stands, from the centre, so that none hides another. */
export function placeInHuddle(index: number, count: number): Placement {
  // Alone, it stands a little aside from the cell's number.
  if (count <= 1) return { x: 0.05 * CELL_SIZE, y: 0.07 * CELL_SIZE, scale: 1.15 };

  const angle = 2 * Math.PI * (index / count + 3 / 8);
  const radius = (0.2 + 0.02 * count) * CELL_SIZE;
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle), scale: 1.1 - 0.09 * count };
}
