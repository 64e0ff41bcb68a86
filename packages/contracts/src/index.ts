export * from "./board-conversion.js";
export * as proto from "./messages.js";
export * from "./prize-conversion.js";
export * from "./reasons.js";
