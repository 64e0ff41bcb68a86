import type { Board } from "@ladders/rules";
import { drawFrame, drawLabels, drawTiles, tilesOf } from "./draw-cells.js";
import { drawLadder } from "./draw-ladder.js";
import { drawRoute, type Route } from "./draw-route.js";
import { drawSnake } from "./draw-snake.js";
import { type DrawnJump, drawnJumps, isLadder } from "./jumps.js";
import { boardLayout, CELL_SIZE, cellCenter, type Layout } from "./layout.js";
import { PALETTES, type Palette, type Theme } from "./palette.js";
import { distance } from "./point.js";
import { type Attributes, element, escaped, line } from "./svg.js";

// Where the jumps, laid end to end, would pass over each cell more often than this, they are drawn as threads.
const CROWDED = 1.25;
const FAINTEST = 0.2;

interface DrawingOptions {
  /** Light by default. */
  readonly theme?: Theme | undefined;
  readonly route?: Route | undefined;
  /** English by default. */
  readonly words?: { readonly start: string; readonly description: string } | undefined;
}

/**
 * A valid board as an SVG document, in the coordinates of its `boardLayout`. It has no styles, scripts or ids,
 * so it can be an image or lie inline, any number of times, under a strict content security policy.
 */
export function drawBoard(board: Board, { theme = "light", route, words }: DrawingOptions = {}): string {
  const layout = boardLayout(board);
  const palette = PALETTES[theme];
  const jumps = drawnJumps(board);
  const tiles = tilesOf(board, jumps, palette);
  const crowding = jumps.reduce((sum, jump) => sum + lengthOf(layout, jump), 0) / CELL_SIZE / board.size;

  return svg(
    layout,
    { role: "img", "aria-label": escaped(words?.description ?? describe(board)) },
    drawFrame(layout, palette.frame),
    drawTiles(tiles, board.size, palette),
    crowding > CROWDED ? drawThreads(jumps, crowding) : drawJumps(layout, jumps, palette),
    drawLabels(tiles, palette, words?.start),
    route ? drawRoute(layout, board, route, palette) : "",
  );
}

/** An SVG to lay over the board's, which veils everything but these jumps and their cells. */
export function drawSpotlight(board: Board, jumps: readonly DrawnJump[], theme: Theme): string {
  const layout = boardLayout(board);
  const palette = PALETTES[theme];
  const tiles = tilesOf(board, jumps, palette).filter((tile) => tile.leaving || tile.arriving.length > 0);

  return svg(
    layout,
    { "aria-hidden": "true" },
    element("g", { opacity: 0.7 }, drawFrame(layout, palette.veil)),
    drawTiles(tiles, board.size, palette),
    drawJumps(layout, jumps, palette),
    drawLabels(tiles, palette),
  );
}

function svg({ width, height }: Layout, attributes: Attributes, ...layers: readonly string[]): string {
  return element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${height}`,
      ...attributes,
      "font-family": "system-ui, sans-serif",
      "font-weight": 700,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    ...layers,
  );
}

function drawJumps(layout: Layout, jumps: readonly DrawnJump[], palette: Palette): string {
  // A long ladder can be followed under a short one, but would hide it.
  const ladders = jumps
    .filter(isLadder)
    .sort((one, other) => lengthOf(layout, other) - lengthOf(layout, one));
  // Low heads go on top, since only the bodies of higher snakes can cross them.
  const snakes = jumps.filter((jump) => !isLadder(jump)).reverse();

  return [
    ...ladders.map((ladder) => drawLadder(layout, ladder, palette)),
    ...snakes.map((snake) => drawSnake(snake, palette)),
  ].join("");
}

/** On a crowded board, whole snakes and ladders would bury the cells, whose marks say more than the tangle. */
function drawThreads(jumps: readonly DrawnJump[], crowding: number): string {
  const threads = jumps.map(({ path, paint }) => element("path", { d: line(path), stroke: paint.body }));
  const opacity = Math.max(FAINTEST, CROWDED / crowding);
  return element("g", { fill: "none", "stroke-width": 7, "stroke-opacity": opacity }, threads.join(""));
}

function lengthOf(layout: Layout, { fromCell, toCell }: DrawnJump): number {
  return distance(cellCenter(layout, fromCell), cellCenter(layout, toCell));
}

function describe({ size, snakes, ladders }: Board): string {
  const snakeList = snakes.map(({ head, tail }) => `${head} to ${tail}`).join(", ");
  const ladderList = ladders.map(({ bottom, top }) => `${bottom} to ${top}`).join(", ");
  return `A board of ${size} cells. Snakes: ${snakeList || "none"}. Ladders: ${ladderList || "none"}.`;
}
