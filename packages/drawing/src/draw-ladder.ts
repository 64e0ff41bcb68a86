import type { DrawnJump } from "./jumps.js";
import { cellCenter, type Layout } from "./layout.js";
import type { Palette } from "./palette.js";
import { distance, facing, step } from "./point.js";
import { element, line } from "./svg.js";

const HALF_WIDTH = 15;
const OVERHANG = 9;
const RUNG_SPACING = 27;

export function drawLadder(layout: Layout, { fromCell, toCell, paint }: DrawnJump, palette: Palette): string {
  const end = cellCenter(layout, toCell);
  const foot = facing(cellCenter(layout, fromCell), end);
  const length = distance(foot, end);

  const rails = [-HALF_WIDTH, HALF_WIDTH]
    .map((side) => line([step(foot, -OVERHANG, side), step(foot, length + OVERHANG, side)]))
    .join("");

  // The rungs are the dashes of one broad line, so a long ladder takes no more text than a short one.
  const spacing = length / Math.round(length / RUNG_SPACING);
  const rungs = (thickness: number, stroke: string) =>
    element("path", {
      d: line([step(foot, -thickness / 2, 0), step(foot, length + thickness, 0)]),
      stroke,
      "stroke-width": 2 * HALF_WIDTH,
      "stroke-linecap": "butt",
      "stroke-dasharray": `${thickness} ${(spacing - thickness).toFixed(3)}`,
    });

  return element(
    "g",
    { fill: "none" },
    element("path", { d: rails, stroke: palette.shadow, "stroke-width": 8, transform: "translate(3 5)" }),
    rungs(7.5, paint.edge),
    rungs(4.5, paint.body),
    element("path", { d: rails, stroke: paint.edge, "stroke-width": 9 }),
    element("path", { d: rails, stroke: paint.body, "stroke-width": 5.5 }),
  );
}
