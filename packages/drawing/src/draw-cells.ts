import { CELL_SIZE, cellCenter, FRAME_WIDTH, type Layout } from "./layout.js";
import type { Palette } from "./palette.js";
import { step } from "./point.js";
import { element, polygon } from "./svg.js";

const TILE_SIZE = CELL_SIZE - 3;

/** The frame and the tiles, with a star on the final one. */
export function drawTiles(layout: Layout, startCell: number, palette: Palette): string {
  const tiles = cellsOf(layout, startCell).map((cell) => {
    const { x, y } = cellCenter(layout, cell);
    const fill = tileColor(cell, layout, startCell, palette);
    return element("rect", {
      x: x - TILE_SIZE / 2,
      y: y - TILE_SIZE / 2,
      width: TILE_SIZE,
      height: TILE_SIZE,
      rx: 8,
      fill,
    });
  });
  return drawFrame(layout, palette) + tiles.join("") + drawStar(layout, palette);
}

/** Each number has a halo in its tile's colour, so that it can be read where a jump passes beneath. */
export function drawNumbers(layout: Layout, startCell: number, palette: Palette): string {
  const numbers = cellsOf(layout, startCell).map((cell) => {
    const { x, y } = cellCenter(layout, cell);
    const stroke = tileColor(cell, layout, startCell, palette);
    return element("text", { x: x - 42, y: y - 23, stroke }, cell === 0 ? "Start" : String(cell));
  });

  const lettering = { fill: palette.number, "font-size": 24, "stroke-width": 6, "paint-order": "stroke" };
  return element("g", lettering, numbers.join(""));
}

function cellsOf({ size }: Layout, startCell: number): number[] {
  return Array.from({ length: size + 1 }, (_, cell) => cell).slice(startCell === 0 ? 0 : 1);
}

function tileColor(cell: number, { size }: Layout, startCell: number, palette: Palette): string {
  if (cell === startCell) return palette.startCell;
  if (cell === size) return palette.finalCell;
  return palette.cells[cell % 2 === 0 ? 0 : 1];
}

/** The board's frame, with a tab for the start where that is off the board. */
function drawFrame({ rows, width, height }: Layout, palette: Palette): string {
  const margins = 2 * FRAME_WIDTH;
  return element(
    "g",
    { fill: palette.frame },
    element("rect", { width, height: rows * CELL_SIZE + margins, rx: 20 }),
    element("rect", { width: CELL_SIZE + margins, height, rx: 20 }),
  );
}

function drawStar(layout: Layout, palette: Palette): string {
  const { x, y } = cellCenter(layout, layout.size);
  const corners = Array.from({ length: 10 }, (_, corner) =>
    step({ x: x + 4, y: y + 14, angle: (corner * Math.PI) / 5 }, 0, corner % 2 === 0 ? -26 : -12),
  );
  return element("path", {
    d: polygon(corners),
    fill: palette.star,
    stroke: palette.star,
    "stroke-width": 5,
  });
}
