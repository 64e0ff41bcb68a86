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
  readonly rail: string;
  readonly rung: string;
  readonly woodEdge: string;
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
    number: "#2f4447",
    shadow: "#1c2b2d30",
    rail: "#cf9450",
    rung: "#e8bd7f",
    woodEdge: "#6b4219",
    route: "#1746d1",
    routeEdge: "#ffffff",
  },
  dark: {
    frame: "#0d151c",
    cells: ["#2a3947", "#202d39"],
    startCell: "#1d4d5c",
    finalCell: "#66501a",
    star: "#ffcb47",
    number: "#dbe5ec",
    shadow: "#00000055",
    rail: "#c08a4b",
    rung: "#dcb176",
    woodEdge: "#38220c",
    route: "#8fdcff",
    routeEdge: "#0d151c",
  },
};

export interface Skin {
  readonly body: string;
  readonly markings: string;
  readonly edge: string;
}

/** Bright enough for either theme. */
export const SKINS: readonly [Skin, ...Skin[]] = [
  { body: "#3fa65b", markings: "#e4f5a1", edge: "#17502a" },
  { body: "#e2574c", markings: "#ffe3b3", edge: "#741d18" },
  { body: "#8d68d6", markings: "#ecdcff", edge: "#3d2673" },
  { body: "#22a7b0", markings: "#d3faf3", edge: "#0b4d55" },
  { body: "#f08a2c", markings: "#5e2c08", edge: "#6e350a" },
  { body: "#dd5c9f", markings: "#ffe0f0", edge: "#6e1d49" },
  { body: "#4b8be0", markings: "#ffe98c", edge: "#1a3c70" },
  { body: "#a9bd32", markings: "#3c4a0c", edge: "#46520f" },
];
