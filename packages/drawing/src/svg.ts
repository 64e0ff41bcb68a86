import type { Point, Pose } from "./point.js";

export type Attributes = Readonly<Record<string, string | number>>;

/** For words that aren't this package's own. */
export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Nothing is escaped here, since nearly all of a drawing is numbers. */
export function element(name: string, attributes: Attributes, ...children: readonly string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? rounded(value) : value}"`,
  );
  const opening = `<${name}${written.join("")}`;
  return children.length === 0 ? `${opening}/>` : `${opening}>${children.join("")}</${name}>`;
}

/** Path data for a line through these points. */
export function line(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(" ")}`;
}

export function polygon(points: readonly Point[]): string {
  return `${line(points)}Z`;
}

/** A transform for a shape that is drawn at the origin, facing right. */
export function placedAt({ x, y, angle }: Pose): string {
  return `translate(${rounded(x)} ${rounded(y)}) rotate(${rounded((angle * 180) / Math.PI)})`;
}

function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}
