import { type Board, boardGrid, gridPosition } from "@ladders/rules";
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
  const { columns, rows } = boardGrid(size);
  const rowsDrawn = startCell === 0 ? rows + 1 : rows;

  return {
    size,
    columns,
    rows,
    width: columns * CELL_SIZE + 2 * FRAME_WIDTH,
    height: rowsDrawn * CELL_SIZE + 2 * FRAME_WIDTH,
  };
}

export function cellCenter(layout: Layout, cell: number): Point {
  const { column, row } = gridPosition(layout, cell);
  return { x: FRAME_WIDTH + (column + 0.5) * CELL_SIZE, y: FRAME_WIDTH + (row + 0.5) * CELL_SIZE };
}
