export { applyEvent, emptyLobby } from "./apply-event.js";
export { MAX_MOVES } from "./barrier.js";
export {
  MAX_TURN_TIMEOUT_MS,
  MIN_TURN_TIMEOUT_MS,
  nextEvictionAt,
  OUTAGE_MS,
  STANDARD_TURN_TIMEOUT_MS,
} from "./clock.js";
export type { Command } from "./command.js";
export { createGame, decide } from "./decide.js";
export type { Decision, DecisionContext } from "./decision.js";
export { isPlayedInOrder } from "./door.js";
export * from "./event.js";
export * from "./game.js";
export * from "./game-dice.js";
export { lobbyExpiresAt } from "./lobby.js";
export * from "./move.js";
export * from "./practice.js";
