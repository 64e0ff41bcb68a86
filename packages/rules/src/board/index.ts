export * from "./analyze-board.js";
export * from "./board.js";
export * from "./board-faults.js";
export * from "./check-board.js";
export * from "./generate-board.js";
export { type Jump, type Landing, movePiece } from "./move-piece.js";
export * from "./move-rules.js";
export * from "./solution.js";
export { solveBoard } from "./solve-board.js";
