import type { Board } from "@ladders/rules";
import type { Point } from "./point.js";

/** The side of a cell, in the drawing's units. */
export const CELL_SIZE = 100;
export const FRAME_WIDTH = 14;

/** A board as a grid that winds upwards from the bottom left. The drawing's viewBox is `0 0 width height`. */
export interface Layout {
  readonly size: number;
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  /** Includes a row below the board, if pieces start off it. */
  readonly height: number;
}

export function boardLayout({ size, startCell }: Pick<Board, "size" | "startCell">): Layout {
  const columns = Math.ceil(Math.sqrt(size));
  const rows = Math.ceil(size / columns);
  const rowsDrawn = startCell === 0 ? rows + 1 : rows;

  return {
    size,
    columns,
    rows,
    width: columns * CELL_SIZE + 2 * FRAME_WIDTH,
    height: rowsDrawn * CELL_SIZE + 2 * FRAME_WIDTH,
  };
}

/** Counted from 0 at the top left. Cell 0 lies below cell 1, off the board. */
export function gridPosition(
  { columns, rows }: Pick<Layout, "columns" | "rows">,
  cell: number,
): { column: number; row: number } {
  if (cell === 0) return { column: 0, row: rows };

  const rowsBelow = Math.floor((cell - 1) / columns);
  const along = (cell - 1) % columns;
  return { column: rowsBelow % 2 === 0 ? along : columns - 1 - along, row: rows - 1 - rowsBelow };
}

export function cellCenter(layout: Layout, cell: number): Point {
  const { column, row } = gridPosition(layout, cell);
  return { x: FRAME_WIDTH + (column + 0.5) * CELL_SIZE, y: FRAME_WIDTH + (row + 0.5) * CELL_SIZE };
}
