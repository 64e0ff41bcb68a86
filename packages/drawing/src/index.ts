export * from "./draw-board.js";
export type { Route } from "./draw-route.js";
export * from "./layout.js";
export type { Theme } from "./palette.js";
export { jumpPath, movePath } from "./paths.js";
export type { Point } from "./point.js";
