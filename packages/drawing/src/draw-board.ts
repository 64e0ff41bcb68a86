import type { Board } from "@ladders/rules";
import { drawNumbers, drawTiles } from "./draw-cells.js";
import { drawLadder } from "./draw-ladder.js";
import { drawRoute, type Route } from "./draw-route.js";
import { drawSnake } from "./draw-snake.js";
import { boardLayout } from "./layout.js";
import { PALETTES, SKINS, type Theme } from "./palette.js";
import { element } from "./svg.js";

interface DrawingOptions {
  /** Light by default. */
  readonly theme?: Theme | undefined;
  readonly route?: Route | undefined;
}

/**
 * A valid board as an SVG document, in the coordinates of its `boardLayout`. It has no styles, scripts or ids,
 * so it can be an image or lie inline, any number of times, under a strict content security policy.
 */
export function drawBoard(board: Board, { theme = "light", route }: DrawingOptions = {}): string {
  const layout = boardLayout(board);
  const palette = PALETTES[theme];

  // Low heads go on top, since only the bodies of higher snakes can cross them.
  const snakes = board.snakes
    .toSorted((one, other) => other.head - one.head)
    .map((snake, index) => drawSnake(layout, snake, SKINS[index % SKINS.length] ?? SKINS[0], palette));

  return element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${layout.width} ${layout.height}`,
      role: "img",
      "aria-label": describe(board),
      "font-family": "system-ui, sans-serif",
      "font-weight": 700,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    drawTiles(layout, board.startCell, palette),
    board.ladders.map((ladder) => drawLadder(layout, ladder, palette)).join(""),
    snakes.join(""),
    drawNumbers(layout, board.startCell, palette),
    route ? drawRoute(layout, board, route, palette) : "",
  );
}

function describe({ size, snakes, ladders }: Board): string {
  const snakeList = snakes.map(({ head, tail }) => `${head} to ${tail}`).join(", ");
  const ladderList = ladders.map(({ bottom, top }) => `${bottom} to ${top}`).join(", ");
  return `A board of ${size} cells. Snakes: ${snakeList || "none"}. Ladders: ${ladderList || "none"}.`;
}
