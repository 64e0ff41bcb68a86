import type { ErrorMetadata } from "@ladders/rules";
import { Status } from "nice-grpc-common";
import { ErrorInfo } from "./generated/google/rpc/error_details.js";
import { Status as StatusMessage } from "./generated/google/rpc/status.js";

/** The gRPC code of every reason for which a call can fail. docs/api.md is given their comments. */
export const REASON_CODES = {
  /** The board breaks a rule, such as two jumps from one cell. The message lists every fault. */
  INVALID_BOARD: Status.INVALID_ARGUMENT,
  /** The final cell can't be reached, or a piece can get stuck. */
  UNWINNABLE_BOARD: Status.INVALID_ARGUMENT,
  /** A field is wrong. `field` is its path, such as `rules.dice_count`, and `min` and `max` may give its limits. */
  INVALID_REQUEST: Status.INVALID_ARGUMENT,
  /** No game has the id in `game_id`, or it is no longer stored. */
  GAME_NOT_FOUND: Status.NOT_FOUND,
  /** No campaign has that id. */
  CAMPAIGN_NOT_FOUND: Status.NOT_FOUND,
  /** The campaign has no grant with that request id. */
  GRANT_NOT_FOUND: Status.NOT_FOUND,
  /** No picture has that id. */
  PICTURE_NOT_FOUND: Status.NOT_FOUND,
  /** All of the game's `max_seats` are taken. */
  GAME_FULL: Status.FAILED_PRECONDITION,
  /** It is too late to join this game, or the caller has left it. */
  JOIN_CLOSED: Status.FAILED_PRECONDITION,
  /** The game needs `min_players`, or waits for the invited players in `awaited_player_ids`, a JSON array. */
  NOT_ENOUGH_PLAYERS: Status.FAILED_PRECONDITION,
  /** The game is still a lobby. */
  GAME_NOT_STARTED: Status.FAILED_PRECONDITION,
  /** The game has ended. */
  GAME_OVER: Status.FAILED_PRECONDITION,
  /** Others must first play move number `round`. They are in `awaited_player_ids`, a JSON array. */
  WAITING_FOR_PLAYERS: Status.FAILED_PRECONDITION,
  /** The caller has no seat in this game. */
  NOT_IN_GAME: Status.FAILED_PRECONDITION,
  /** The caller ran out of time for `move_number`. */
  PLAYER_EVICTED: Status.FAILED_PRECONDITION,
  /** The caller's next move is `next_move_number`. */
  WRONG_MOVE_NUMBER: Status.FAILED_PRECONDITION,
  /** The seat's script has no dice left for `move_number`. */
  DICE_SCRIPT_EXHAUSTED: Status.FAILED_PRECONDITION,
  /** The wallet holds only `balance_cents`. */
  INSUFFICIENT_BALANCE: Status.FAILED_PRECONDITION,
  /** The campaign is paused, over or yet to begin. `state` is its `CampaignState`. */
  CAMPAIGN_NOT_OPEN: Status.FAILED_PRECONDITION,
  /**
   * The budget or the prizes have run out. There is a `game_id` in place of `state` if only that game's prizes are too
   * large.
   */
  CAMPAIGN_SPENT: Status.FAILED_PRECONDITION,
  /** The player has no entry left under `limit`. If waiting brings one, `next_entry_time` says when. */
  ENTRY_LIMIT_REACHED: Status.FAILED_PRECONDITION,
  /** The player must first accept the campaign's conditions in this `version`. */
  CONDITIONS_NOT_ACCEPTED: Status.FAILED_PRECONDITION,
  /** The offer isn't the one that the request repeats. Read it again. `number` is the player's next solo game. */
  OFFER_CHANGED: Status.FAILED_PRECONDITION,
  /** Today's share of a paced campaign has gone until `next_entry_time`, or no codes have been loaded yet. */
  NOTHING_ON_OFFER: Status.FAILED_PRECONDITION,
  /** The server has no webhook to send to. */
  NO_WEBHOOK: Status.FAILED_PRECONDITION,
  /** Somebody has changed the terms since the caller read their `etag`. */
  CAMPAIGN_CHANGED: Status.ABORTED,
  /** A campaign with other terms has that id. */
  CAMPAIGN_EXISTS: Status.ALREADY_EXISTS,
  /** The ledger has settled the game in `game_id` differently, or its campaign can't cover the prize. */
  SETTLEMENT_CONFLICT: Status.ALREADY_EXISTS,
  /** A different request has had that request id. */
  REQUEST_ID_REUSED: Status.ALREADY_EXISTS,
  /** The call needs a token. */
  TOKEN_MISSING: Status.UNAUTHENTICATED,
  /** The token isn't accepted. If its signature is good, `claim` names the claim at fault, such as `aud`. */
  TOKEN_INVALID: Status.UNAUTHENTICATED,
  /** The token has expired. */
  TOKEN_EXPIRED: Status.UNAUTHENTICATED,
  /** The caller may not do this. If their role is the cause, `required_roles` lists the roles that may. */
  NOT_ALLOWED: Status.PERMISSION_DENIED,
  /** The game is for invited players only. */
  NOT_INVITED: Status.PERMISSION_DENIED,
  /** Staff have blocked the token's subject. */
  BLOCKED: Status.PERMISSION_DENIED,
  /** Games under way hold the rest of the budget. Try again after `retry_after_ms`. */
  CAMPAIGN_BUSY: Status.RESOURCE_EXHAUSTED,
  /** The caller asks for too much. `retry_after_ms` says how long to wait, or `limit` what was reached. */
  RATE_LIMITED: Status.RESOURCE_EXHAUSTED,
  /** The server already stores its `limit` of games. */
  TOO_MANY_GAMES: Status.RESOURCE_EXHAUSTED,
  /** The caller left too much of a stream unread. Resume it after the last event. */
  READER_TOO_SLOW: Status.RESOURCE_EXHAUSTED,
  /**
   * A service or Redis is down, full or stopping. Retry, knowing that the call may have taken effect. There may be a
   * `retry_after_ms`, or a `redis_error` such as `OOM`.
   */
  UNAVAILABLE: Status.UNAVAILABLE,
  /** A bug. The server's log has the details, under the call's `x-request-id`. */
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
