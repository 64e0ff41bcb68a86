/** In the drawing's units, from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point and the direction that it faces, in radians. */
export interface Pose extends Point {
  readonly angle: number;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function facing(from: Point, to: Point): Pose {
  return { ...from, angle: Math.atan2(to.y - from.y, to.x - from.x) };
}

/** The point so far ahead of a pose, and so far to its right. */
export function step({ x, y, angle }: Pose, ahead: number, right: number): Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: x + ahead * cos - right * sin, y: y + ahead * sin + right * cos };
}
