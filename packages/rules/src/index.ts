export * from "./board/index.js";
export * from "./dice/fair-dice.js";
export * from "./game/index.js";
export * from "./player-name.js";
export * from "./prize/expected-payout.js";
export * from "./prize/format-cents.js";
export * from "./prize/prize.js";
export * from "./refusal.js";
