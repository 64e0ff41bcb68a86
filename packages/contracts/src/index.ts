export * from "./addresses.js";
export * from "./board-conversion.js";
export * from "./error-details.js";
export * as proto from "./messages.js";
export * from "./prize-conversion.js";
export * from "./reasons.js";
