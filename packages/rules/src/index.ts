export * from "./board/analyze-board.js";
export * from "./board/board.js";
export * from "./board/check-board.js";
export * from "./board/generate-board.js";
export { boardGrid, gridPosition } from "./board/grid.js";
export {
  isBlockedAtEntry,
  isBlockedByOvershoot,
  isThirdInARow,
  type Landing,
  type Move,
  moveOf,
  movePiece,
  playMove,
  type Throw,
} from "./board/move.js";
export * from "./board/move-rules.js";
export * from "./board/named-boards.js";
export { type PathStep, throwsOfStep } from "./board/shortest-path.js";
export { type Solution, solveBoard, unwinnableBecause } from "./board/solve-board.js";
export * from "./dice/fair-dice.js";
export * from "./dice/game-dice.js";
export { applyEvent, applySeatUpdates, emptyLobby } from "./game/apply-event.js";
export {
  MAX_TURN_TIMEOUT_MS,
  MIN_TURN_TIMEOUT_MS,
  nextEvictionAt,
  OUTAGE_MS,
  STANDARD_TURN_TIMEOUT_MS,
} from "./game/clock.js";
export type { Command } from "./game/command.js";
export { createGame, decide } from "./game/decide.js";
export type { Decision, DecisionContext } from "./game/decision.js";
export * from "./game/event.js";
export * from "./game/game.js";
export { isPlayedInOrder } from "./game/joining.js";
export { lobbyExpiresAt } from "./game/lobby.js";
export * from "./game/practice.js";
export { mostPayableCents } from "./game/settlement.js";
export * from "./player-name.js";
export * from "./prize/expected-payout.js";
export * from "./prize/pace.js";
export * from "./prize/prize.js";
export {
  type ErrorMetadata,
  invalidField,
  isWithin,
  listProblems,
  type Refusal,
  type RefusalReason,
  RuleError,
} from "./refusal.js";
export * from "./solo/check-terms.js";
export * from "./solo/place-prizes.js";
export * from "./solo/play-solo.js";
export * from "./solo/solo-chances.js";
export * from "./solo/solo-forecast.js";
export * from "./solo/solo-terms.js";
