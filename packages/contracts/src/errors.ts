import type { ErrorMetadata } from "@ladders/rules";
import { Status } from "nice-grpc-common";
import { ErrorInfo } from "./generated/google/rpc/error_details.js";
import { Status as StatusMessage } from "./generated/google/rpc/status.js";

/** The gRPC code of every reason for which a call can fail. */
export const REASON_CODES = {
  INVALID_BOARD: Status.INVALID_ARGUMENT,
  UNWINNABLE_BOARD: Status.INVALID_ARGUMENT,
  INVALID_REQUEST: Status.INVALID_ARGUMENT,
  GAME_NOT_FOUND: Status.NOT_FOUND,
  CAMPAIGN_NOT_FOUND: Status.NOT_FOUND,
  GRANT_NOT_FOUND: Status.NOT_FOUND,
  PICTURE_NOT_FOUND: Status.NOT_FOUND,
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
  CAMPAIGN_NOT_OPEN: Status.FAILED_PRECONDITION,
  CAMPAIGN_SPENT: Status.FAILED_PRECONDITION,
  ENTRY_LIMIT_REACHED: Status.FAILED_PRECONDITION,
  CONDITIONS_NOT_ACCEPTED: Status.FAILED_PRECONDITION,
  OFFER_CHANGED: Status.FAILED_PRECONDITION,
  NOTHING_ON_OFFER: Status.FAILED_PRECONDITION,
  NO_WEBHOOK: Status.FAILED_PRECONDITION,
  CAMPAIGN_CHANGED: Status.ABORTED,
  CAMPAIGN_EXISTS: Status.ALREADY_EXISTS,
  SETTLEMENT_CONFLICT: Status.ALREADY_EXISTS,
  REQUEST_ID_REUSED: Status.ALREADY_EXISTS,
  TOKEN_MISSING: Status.UNAUTHENTICATED,
  TOKEN_INVALID: Status.UNAUTHENTICATED,
  TOKEN_EXPIRED: Status.UNAUTHENTICATED,
  NOT_ALLOWED: Status.PERMISSION_DENIED,
  NOT_INVITED: Status.PERMISSION_DENIED,
  BLOCKED: Status.PERMISSION_DENIED,
  CAMPAIGN_BUSY: Status.RESOURCE_EXHAUSTED,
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

/** The trailer of a failed call that holds a `google.rpc.Status`, and in that an `ErrorInfo`. */
export const ERROR_DETAILS_TRAILER = "grpc-status-details-bin";

const ERROR_INFO_TYPE = "type.googleapis.com/google.rpc.ErrorInfo";
const DOMAIN = "ladders";

export function encodeErrorDetails(
  reason: Reason,
  message: string,
  metadata: ErrorMetadata = {},
): Uint8Array {
  const value = ErrorInfo.encode({ reason, domain: DOMAIN, metadata }).finish();
  const details = [{ typeUrl: ERROR_INFO_TYPE, value }];
  return StatusMessage.encode({ code: REASON_CODES[reason], message, details }).finish();
}

/** Undefined unless the trailer is from a Ladders service: a proxy may send its own. */
export function decodeErrorDetails(
  trailer: Uint8Array,
): { reason: string; metadata: ErrorMetadata } | undefined {
  try {
    return StatusMessage.decode(trailer)
      .details.filter(({ typeUrl }) => typeUrl === ERROR_INFO_TYPE)
      .map(({ value }) => ErrorInfo.decode(value))
      .find(({ domain }) => domain === DOMAIN);
  } catch {
    return undefined;
  }
}
