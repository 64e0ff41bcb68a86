export { gridPosition } from "@ladders/rules";
export { drawBoard, drawSpotlight } from "./draw-board.js";
export type { Route } from "./draw-route.js";
export { type DrawnJump, drawnJumps, isLadder, jumpAt } from "./jumps.js";
export { boardLayout, CELL_SIZE, cellCenter, type Layout } from "./layout.js";
export type { Theme } from "./palette.js";
export { jumpPath, walkPath } from "./paths.js";
export type { Point } from "./point.js";
