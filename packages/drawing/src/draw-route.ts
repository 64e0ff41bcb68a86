import { type Board, type MoveRules, type PathStep, throwsOfStep } from "@ladders/rules";
import { cellCenter, type Layout } from "./layout.js";
import type { Palette } from "./palette.js";
import { throwPath } from "./paths.js";
import { element, line } from "./svg.js";

/** One player's game, such as the shortest. */
export interface Route {
  readonly path: readonly PathStep[];
  readonly rules: MoveRules;
}

/** A dotted trail along every throw, with each move's number on the cell where it ends. */
export function drawRoute(layout: Layout, board: Board, { path, rules }: Route, palette: Palette): string {
  const trail = path
    .flatMap((step) => throwsOfStep(board, rules, step))
    .map((thrown) => line(throwPath(layout, thrown)))
    .join("");

  const badges = path.map(({ toCell }, index) => {
    const { x, y } = cellCenter(layout, toCell);
    const label = String(index + 1);
    const fontSize = Math.min(22, 44 / label.length);
    return [
      element("circle", {
        cx: x,
        cy: y,
        r: 18,
        fill: palette.route,
        stroke: palette.routeEdge,
        "stroke-width": 3,
      }),
      element("text", { x, y: y + 0.35 * fontSize, "font-size": fontSize, fill: palette.routeEdge }, label),
    ].join("");
  });

  return element(
    "g",
    { "text-anchor": "middle" },
    element(
      "g",
      { fill: "none", "stroke-dasharray": "0.1 16" },
      element("path", { d: trail, stroke: palette.routeEdge, "stroke-width": 13 }),
      element("path", { d: trail, stroke: palette.route, "stroke-width": 9 }),
    ),
    badges.join(""),
  );
}
