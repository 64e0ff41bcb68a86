export * from "./addresses.js";
export * from "./board-conversion.js";
export * from "./errors.js";
export * from "./game-conversion.js";
export * from "./json-conversion.js";
export * as proto from "./messages.js";
export * from "./prize-conversion.js";
export * from "./services.js";
export * from "./time-conversion.js";
