export type Theme = "light" | "dark";

export interface Palette {
  readonly frame: string;
  /** Neighbouring cells take turns. */
  readonly cells: readonly [string, string];
  readonly startCell: string;
  readonly finalCell: string;
  readonly star: string;
  readonly number: string;
  readonly shadow: string;
  /** Laid over the board around a jump that is singled out. */
  readonly veil: string;
  readonly route: string;
  readonly routeEdge: string;
}

export const PALETTES: Readonly<Record<Theme, Palette>> = {
  light: {
    frame: "#27494d",
    cells: ["#fdf7e7", "#e3eedb"],
    startCell: "#c4e3ea",
    finalCell: "#ffe08a",
    star: "#e9a319",
    number: "#22363a",
    shadow: "#1c2b2d30",
    veil: "#fdf7e7",
    route: "#1746d1",
    routeEdge: "#ffffff",
  },
  dark: {
    frame: "#0d151c",
    cells: ["#2a3947", "#202d39"],
    startCell: "#1d4d5c",
    finalCell: "#66501a",
    star: "#ffcb47",
    number: "#eef4f8",
    shadow: "#00000055",
    veil: "#0d151c",
    route: "#8fdcff",
    routeEdge: "#0d151c",
  },
};

/** The colours of one snake or ladder, and of the marks on its two cells. */
export interface Paint {
  readonly body: string;
  readonly markings: string;
  readonly edge: string;
}

/** Bright enough for either theme. */
export const PAINTS: readonly Paint[] = [
  { body: "#3fa65b", markings: "#e4f5a1", edge: "#17502a" },
  { body: "#e2574c", markings: "#ffe3b3", edge: "#741d18" },
  { body: "#4b8be0", markings: "#ffe98c", edge: "#1a3c70" },
  { body: "#f08a2c", markings: "#ffe9c7", edge: "#6e350a" },
  { body: "#8d68d6", markings: "#ecdcff", edge: "#3d2673" },
  { body: "#22a7b0", markings: "#d3faf3", edge: "#0b4d55" },
  { body: "#dd5c9f", markings: "#ffe0f0", edge: "#6e1d49" },
  { body: "#a9bd32", markings: "#f7fbd2", edge: "#46520f" },
];

const TINT = 0.32;

/** A tile's colour with some of a paint mixed in. */
export function tinted(tile: string, { body }: Paint): string {
  const channel = (color: string, at: number) => Number.parseInt(color.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round((1 - TINT) * channel(tile, at) + TINT * channel(body, at)));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
