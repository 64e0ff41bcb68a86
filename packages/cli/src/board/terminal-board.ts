import { styleText } from "node:util";
import { boardLayout, gridPosition } from "@ladders/drawing";
import type { Board } from "@ladders/rules";

interface Piece {
  readonly cell: number;
  /** One column wide, such as a seat's number. It may be coloured. */
  readonly mark: string;
}

interface TerminalBoardOptions {
  /** Each stands on the line below its cell, so the drawing keeps its height as they move. */
  readonly pieces?: readonly Piece[] | undefined;
  /** A board that would be wider than this winds in shorter rows. */
  readonly maxWidth?: number | undefined;
}

/** The lines of a winding board: `88↓16` is a snake, `3↑95` a ladder. Coloured if stdout takes colours. */
export function terminalBoard(board: Board, options: TerminalBoardOptions = {}): string[] {
  const { pieces = [], maxWidth = Number.POSITIVE_INFINITY } = options;
  const cellWidth = Math.max(6, `${board.size - 1}↑${board.size}`.length);
  const columnsThatFit = Math.max(2, Math.floor((maxWidth - 1) / (cellWidth + 1)));
  const grid = windingGrid(board.size, Math.min(boardLayout(board).columns, columnsThatFit));

  const label = cellLabels(board, cellWidth);
  const marksOn = (cell: number | undefined) =>
    pieces.filter((piece) => piece.cell === cell).map(({ mark }) => mark);
  const rule = (cells: Row, corners: string) =>
    joinCells(
      cells.map((cell) => bottomEdge(marksOn(cell), cellWidth)),
      corners,
    );

  const lines = grid.flatMap((cells, row) => [
    ...(row === 0
      ? [
          rule(
            cells.map(() => undefined),
            "┌┬┐",
          ),
        ]
      : []),
    joinCells(cells.map(label), "│││"),
    rule(cells, row === grid.length - 1 ? "└┴┘" : "├┼┤"),
  ]);

  if (pieces.length > 0 && board.startCell === 0) lines.push([" Start", ...marksOn(0)].join(" "));
  return lines;
}

/** Cells from left to right. The top row may have gaps. */
type Row = readonly (number | undefined)[];

function windingGrid(size: number, columns: number): Row[] {
  const rows = Math.ceil(size / columns);
  const grid = Array.from({ length: rows }, () => new Array<number | undefined>(columns).fill(undefined));

  for (let cell = 1; cell <= size; cell++) {
    const { column, row } = gridPosition({ columns, rows }, cell);
    grid[row]?.splice(column, 1, cell);
  }
  return grid;
}

function cellLabels({ size, snakes, ladders }: Board, width: number): (cell: number | undefined) => string {
  const digits = String(size - 1).length;
  const label = (cell: number, suffix = "") => `${String(cell).padStart(digits)}${suffix}`.padEnd(width);

  const special = new Map([
    [size, styleText("yellow", label(size))],
    ...snakes.map(({ head, tail }) => [head, styleText("red", label(head, `↓${tail}`))] as const),
    ...ladders.map(({ bottom, top }) => [bottom, styleText("green", label(bottom, `↑${top}`))] as const),
  ]);
  return (cell) => (cell === undefined ? " ".repeat(width) : (special.get(cell) ?? label(cell)));
}

/** The line below a cell, with the pieces on it. A `+` stands for those that don't fit. */
function bottomEdge(marks: readonly string[], width: number): string {
  const shown = marks.length > width ? [...marks.slice(0, width - 1), "+"] : marks;
  const left = Math.floor((width - shown.length) / 2);
  return dim("─".repeat(left)) + shown.join("") + dim("─".repeat(width - shown.length - left));
}

function joinCells(cells: readonly string[], [left = "", between = "", right = ""]: string): string {
  return dim(left) + cells.join(dim(between)) + dim(right);
}

function dim(text: string): string {
  return styleText("dim", text);
}
