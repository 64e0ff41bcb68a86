// What Node and browsers share.
export { proto } from "@ladders/contracts";
export { applyEvent } from "./apply-event.js";
export type { LaddersCallOptions } from "./call.js";
export { keepSeat, SEAT_LEASE } from "./keep-seat.js";
export { type ClientOptions, type LaddersClient, signIn, signUp } from "./ladders-client.js";
export { type ErrorReason, LaddersError } from "./ladders-error.js";
export { type PlayOptions, playEagerly } from "./play-eagerly.js";
export { PlayStream, refusalError } from "./play-stream.js";
export {
  fetchRecord,
  formatRecord,
  type GameRecord,
  parseRecord,
  RecordError,
} from "./record/game-record.js";
export type { RecordFault, Verdict } from "./record/verdict.js";
export { verifyRecord } from "./record/verify-record.js";
export { verifySoloGame } from "./record/verify-solo-game.js";
export type { StreamOptions } from "./resume-stream.js";
export { readToken } from "./token.js";
export { followGame, type GameUpdate, type WatchOptions, watchGame } from "./watch-game.js";
