export * from "./board.js";
export * from "./move-piece.js";
export * from "./move-rules.js";
export * from "./solution.js";
