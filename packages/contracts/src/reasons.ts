import { Status } from "nice-grpc-common";

/** The gRPC code of every reason for which a call can fail. */
export const REASON_CODES = {
  INVALID_BOARD: Status.INVALID_ARGUMENT,
  UNWINNABLE_BOARD: Status.INVALID_ARGUMENT,
  INVALID_REQUEST: Status.INVALID_ARGUMENT,
  GAME_NOT_FOUND: Status.NOT_FOUND,
  GAME_FULL: Status.FAILED_PRECONDITION,
  JOIN_CLOSED: Status.FAILED_PRECONDITION,
  NOT_ENOUGH_PLAYERS: Status.FAILED_PRECONDITION,
  GAME_NOT_STARTED: Status.FAILED_PRECONDITION,
  GAME_OVER: Status.FAILED_PRECONDITION,
  WAITING_FOR_PLAYERS: Status.FAILED_PRECONDITION,
  NOT_IN_GAME: Status.FAILED_PRECONDITION,
  PLAYER_EVICTED: Status.FAILED_PRECONDITION,
  WRONG_MOVE_NUMBER: Status.FAILED_PRECONDITION,
  DICE_SCRIPT_EXHAUSTED: Status.FAILED_PRECONDITION,
  INSUFFICIENT_BALANCE: Status.FAILED_PRECONDITION,
  SETTLEMENT_CONFLICT: Status.ALREADY_EXISTS,
  REQUEST_ID_REUSED: Status.ALREADY_EXISTS,
  TOKEN_MISSING: Status.UNAUTHENTICATED,
  TOKEN_INVALID: Status.UNAUTHENTICATED,
  TOKEN_EXPIRED: Status.UNAUTHENTICATED,
  NOT_ALLOWED: Status.PERMISSION_DENIED,
  RATE_LIMITED: Status.RESOURCE_EXHAUSTED,
  TOO_MANY_GAMES: Status.RESOURCE_EXHAUSTED,
  READER_TOO_SLOW: Status.RESOURCE_EXHAUSTED,
  UNAVAILABLE: Status.UNAVAILABLE,
  INTERNAL: Status.INTERNAL,
} as const;

export type Reason = keyof typeof REASON_CODES;

export function isReason(text: string): text is Reason {
  return Object.hasOwn(REASON_CODES, text);
}

const END_OF_PLAY: readonly string[] = ["GAME_OVER", "PLAYER_EVICTED", "NOT_IN_GAME"] satisfies Reason[];

/** Whether a roll was refused because its player has no more moves to make. The game's events tell the same news. */
export function isEndOfPlay(reason: string): boolean {
  return END_OF_PLAY.includes(reason);
}
