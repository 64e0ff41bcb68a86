import type { DrawnJump } from "./jumps.js";
import type { Paint, Palette } from "./palette.js";
import { distance, facing, type Point, type Pose, step } from "./point.js";
import { element, placedAt, polygon } from "./svg.js";

const MAX_HALF_WIDTH = 12.5;
const MIN_MARKING_GAP = 20;

// The head and its parts face right, with the neck at the left.
const HEAD = "M-17,-8C-13,-20 4,-19 14,-12C21,-8 25,-5 25,0C25,5 21,8 14,12C4,19 -13,20 -17,8";
const TONGUE = "M22,0H35L42,-5M35,0L42,5";
const CROWN = "M-16,0L-9,-5L1,0L-9,5Z";

/** A point of the spine, facing the tail. */
interface SpinePoint extends Pose {
  readonly halfWidth: number;
}

export function drawSnake({ fromCell, path, paint }: DrawnJump, palette: Palette): string {
  const spine = spineThrough(path);
  const body = outline(spine, -1, 1);

  return element(
    "g",
    {},
    element("path", { d: body, fill: palette.shadow, transform: "translate(3 5)" }),
    element("path", { d: body, fill: paint.body, stroke: paint.edge, "stroke-width": 2 }),
    element("path", { d: outline(spine, 0.5, 1), fill: paint.edge, opacity: 0.2 }),
    element("path", { d: fromCell % 3 === 0 ? bands(spine) : diamonds(spine), fill: paint.markings }),
    ...spine.slice(0, 1).map((neck) => drawHead(neck, paint)),
  );
}

function spineThrough(points: readonly Point[]): SpinePoint[] {
  return points.map((point, index) => {
    const { angle } = facing(points[index - 1] ?? point, points[index + 1] ?? point);

    // Slim at the neck, full in the middle and pointed at the tail.
    const along = index / (points.length - 1);
    const fullness = Math.min(1, 0.75 + 1.5 * along) * (1 - along ** 3.5);
    return { ...point, angle, halfWidth: 0.6 + MAX_HALF_WIDTH * fullness };
  });
}

/** A strip along the body. Its sides are given from -1, the left flank, to 1, the right. */
function outline(spine: readonly SpinePoint[], left: number, right: number): string {
  const flank = (side: number) => spine.map((point) => step(point, 0, side * point.halfWidth));
  return polygon([...flank(left), ...flank(right).reverse()]);
}

function diamonds(spine: readonly SpinePoint[]): string {
  const shapes = markingPoints(spine).map((at) => {
    const ahead = 2 + 0.6 * at.halfWidth;
    const aside = 0.62 * at.halfWidth;
    return polygon([step(at, -ahead, 0), step(at, 0, aside), step(at, ahead, 0), step(at, 0, -aside)]);
  });
  return shapes.join("");
}

function bands(spine: readonly SpinePoint[]): string {
  const shapes = markingPoints(spine).map((at) => {
    const aside = 0.85 * at.halfWidth;
    const chevron = (ahead: number) => [
      step(at, ahead - 4, -aside),
      step(at, ahead, 0),
      step(at, ahead - 4, aside),
    ];
    return polygon([...chevron(-1), ...chevron(5).reverse()]);
  });
  return shapes.join("");
}

/** Evenly spaced along the body, clear of the head and the tip of the tail. */
function markingPoints(spine: readonly SpinePoint[]): SpinePoint[] {
  const marked: SpinePoint[] = [];
  for (const point of spine) {
    const last = marked.at(-1);
    if (!last || distance(last, point) >= MIN_MARKING_GAP) marked.push(point);
  }
  return marked.slice(1).filter(({ halfWidth }) => halfWidth > 3.5);
}

function drawHead(neck: Pose, paint: Paint): string {
  const face = [-1, 1].flatMap((side) => [
    element("circle", {
      cx: 6,
      cy: side * 9.5,
      r: 5.5,
      fill: "#fffbe6",
      stroke: paint.edge,
      "stroke-width": 1.5,
    }),
    element("ellipse", { cx: 7, cy: side * 9.5, rx: 3.6, ry: 2.3, fill: "#15191c" }),
    element("circle", { cx: 19.5, cy: side * 3, r: 1.1, fill: paint.edge }),
  ]);

  return element(
    "g",
    { transform: placedAt({ ...neck, angle: neck.angle + Math.PI }) },
    element("path", { d: TONGUE, fill: "none", stroke: "#e5293e", "stroke-width": 2.6 }),
    element("path", { d: HEAD, fill: paint.body, stroke: paint.edge, "stroke-width": 2 }),
    element("path", { d: CROWN, fill: paint.markings }),
    ...face,
  );
}
