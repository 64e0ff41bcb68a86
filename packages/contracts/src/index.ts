export * from "./addresses.js";
export * from "./board-conversion.js";
export * from "./error-details.js";
export * from "./event-conversion.js";
export * from "./game-conversion.js";
export * as proto from "./messages.js";
export * from "./prize-conversion.js";
export * from "./reasons.js";
export * from "./time-conversion.js";
