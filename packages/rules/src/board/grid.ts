// Where a board's cells lie. Drawings go by this, and so does the placing of tidy jumps.

/** A board winds upwards from the bottom left. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

/** Counted from 0 at the top left. */
export interface GridPosition {
  readonly column: number;
  readonly row: number;
}

export function boardGrid(size: number): Grid {
  const columns = Math.ceil(Math.sqrt(size));
  return { columns, rows: Math.ceil(size / columns) };
}

/** Cell 0 lies below cell 1, off the board. */
export function gridPosition({ columns, rows }: Grid, cell: number): GridPosition {
  if (cell === 0) return { column: 0, row: rows };

  const rowsBelow = Math.floor((cell - 1) / columns);
  const along = (cell - 1) % columns;
  return { column: rowsBelow % 2 === 0 ? along : columns - 1 - along, row: rows - 1 - rowsBelow };
}

/** Undefined outside the grid. The top row may give cells past the board's last. */
export function cellAt({ columns, rows }: Grid, { column, row }: GridPosition): number | undefined {
  if (column < 0 || column >= columns || row < 0 || row >= rows) return undefined;

  const rowsBelow = rows - 1 - row;
  return rowsBelow * columns + (rowsBelow % 2 === 0 ? column : columns - 1 - column) + 1;
}
