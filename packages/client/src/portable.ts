// What Node and browsers share.
export { proto } from "@ladders/contracts";
export { applyEvent } from "./apply-event.js";
export type { LaddersCallOptions } from "./call-service.js";
export type { ClientOptions, LaddersClient } from "./ladders-client.js";
export { type ErrorReason, LaddersError } from "./ladders-error.js";
export * from "./record/index.js";
export type { StreamOptions } from "./resume-stream.js";
export { signUp } from "./sign-up.js";
export { readToken, type TokenClaims } from "./token.js";
export { followGame, type GameUpdate, type WatchOptions, watchGame } from "./watch-game.js";
