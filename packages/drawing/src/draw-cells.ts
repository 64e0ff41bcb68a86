import type { Board } from "@ladders/rules";
import { type DrawnJump, isLadder } from "./jumps.js";
import { boardLayout, CELL_SIZE, cellCenter, FRAME_WIDTH, type Layout } from "./layout.js";
import { type Palette, tinted } from "./palette.js";
import { type Point, step } from "./point.js";
import { element, escaped, polygon } from "./svg.js";

const TILE_SIZE = CELL_SIZE - 3;
const BORDER_WIDTH = 6;
const MAX_BORDERS = 4;

// On a phone, a standard board's numbers come to 12 px.
const NUMBER_SIZE = 37;
const SIGN_SIZE = 31;
const SIGN_HEIGHT = 32;
const ARROW_WIDTH = 16;
// As a part of the font's size, in the widest of the usual system fonts.
const DIGIT_WIDTH = 0.66;

/** A cell as it is drawn. */
export interface Tile extends Point {
  readonly cell: number;
  readonly color: string;
  readonly leaving: DrawnJump | undefined;
  readonly arriving: readonly DrawnJump[];
}

/** All of a board's tiles. One on which any of these jumps starts is tinted with that jump's paint. */
export function tilesOf(board: Board, jumps: readonly DrawnJump[], palette: Palette): Tile[] {
  const layout = boardLayout(board);
  const starts = new Map(jumps.map((jump) => [jump.fromCell, jump]));
  const ends = new Map<number, DrawnJump[]>();
  for (const jump of jumps) ends.set(jump.toCell, [...(ends.get(jump.toCell) ?? []), jump]);

  const cells = Array.from({ length: board.size + 1 }, (_, cell) => cell);
  return cells.slice(board.startCell === 0 ? 0 : 1).map((cell) => {
    const leaving = starts.get(cell);
    const plain = plainColor(cell, board, palette);
    const color = leaving ? tinted(plain, leaving.paint) : plain;
    return { ...cellCenter(layout, cell), cell, color, leaving, arriving: ends.get(cell) ?? [] };
  });
}

function plainColor(cell: number, { size, startCell }: Board, palette: Palette): string {
  if (cell === startCell) return palette.startCell;
  if (cell === size) return palette.finalCell;
  return palette.cells[cell % 2 === 0 ? 0 : 1];
}

/** The board's outline, filled, with a tab for the start where that is off the board. */
export function drawFrame({ rows, width, height }: Layout, fill: string): string {
  const margins = 2 * FRAME_WIDTH;
  return element(
    "g",
    { fill },
    element("rect", { width, height: rows * CELL_SIZE + margins, rx: 20 }),
    element("rect", { width: CELL_SIZE + margins, height, rx: 20 }),
  );
}

/** The tiles, with a star on the final one and a border for each jump that ends on one. */
export function drawTiles(tiles: readonly Tile[], finalCell: number, palette: Palette): string {
  const drawn = tiles.flatMap((tile) => [
    element("rect", { ...square(tile, TILE_SIZE), fill: tile.color }),
    ...tile.arriving.slice(0, MAX_BORDERS).map(({ paint }, index) =>
      element("rect", {
        ...square(tile, TILE_SIZE - (2 * index + 1) * BORDER_WIDTH),
        fill: "none",
        stroke: paint.body,
        "stroke-width": BORDER_WIDTH,
      }),
    ),
    tile.cell === finalCell ? drawStar(tile, palette) : "",
  ]);
  return drawn.join("");
}

function square({ x, y }: Point, side: number) {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: 7 };
}

function drawStar({ x, y }: Point, palette: Palette): string {
  const corners = Array.from({ length: 10 }, (_, corner) =>
    step({ x: x + 4, y: y + 19, angle: (corner * Math.PI) / 5 }, 0, corner % 2 === 0 ? -24 : -11),
  );
  return element("path", {
    d: polygon(corners),
    fill: palette.star,
    stroke: palette.star,
    "stroke-width": 5,
  });
}

/** What lies above the jumps: each cell's number, and a sign where a jump starts. */
export function drawLabels(tiles: readonly Tile[], palette: Palette, start = "Start"): string {
  // The halo, in the tile's colour, lets a number be read where a jump passes beneath.
  const halo = { fill: palette.number, "font-size": NUMBER_SIZE, "stroke-width": 7, "paint-order": "stroke" };
  const signs = tiles.map((tile) => (tile.leaving ? drawSign(tile, tile.leaving) : ""));

  return (
    element("g", halo, tiles.map((tile) => drawNumber(tile, start)).join("")) +
    element("g", { fill: "#fff", "text-anchor": "middle" }, signs.join(""))
  );
}

function drawNumber({ x, y, cell, color }: Tile, start: string): string {
  const text = cell === 0 ? start : String(cell);
  const size =
    cell === 0 ? sizeToFit(text, SIGN_SIZE, TILE_SIZE + 10) : sizeToFit(text, NUMBER_SIZE, TILE_SIZE - 10);
  const smaller = size < NUMBER_SIZE && { "font-size": size };
  return element("text", { x: x - 43, y: y - 15, stroke: color, ...smaller }, escaped(text));
}

/** An arrow up or down, and the cell to which the jump leads. */
function drawSign({ x, y }: Point, jump: DrawnJump): string {
  const text = String(jump.toCell);
  const size = sizeToFit(text, SIGN_SIZE, TILE_SIZE - ARROW_WIDTH - 12);
  const textWidth = text.length * size * DIGIT_WIDTH;

  const width = ARROW_WIDTH + textWidth + 12;
  const left = x + TILE_SIZE / 2 - width;
  const middle = y + TILE_SIZE / 2 - SIGN_HEIGHT / 2;
  const arrow = {
    x: left + 6 + ARROW_WIDTH / 2,
    y: middle,
    angle: ((isLadder(jump) ? -1 : 1) * Math.PI) / 2,
  };

  return [
    element("rect", {
      x: left,
      y: middle - SIGN_HEIGHT / 2,
      width,
      height: SIGN_HEIGHT,
      rx: 8,
      fill: jump.paint.edge,
      stroke: jump.paint.body,
      "stroke-width": 2,
    }),
    element("path", {
      d: polygon([step(arrow, 9, 0), step(arrow, -8, ARROW_WIDTH / 2), step(arrow, -8, -ARROW_WIDTH / 2)]),
    }),
    element(
      "text",
      { x: left + width - 5 - textWidth / 2, y: middle + 0.36 * size, "font-size": size },
      text,
    ),
  ].join("");
}

function sizeToFit(digits: string, largest: number, width: number): number {
  return Math.min(largest, width / (digits.length * DIGIT_WIDTH));
}
