import { type ErrorReason, LaddersError } from "@ladders/client/web";
import { asSentence } from "../wording.js";

/** An error in the words that a player is shown. The page throws its own refusals as these. */
export class UserError extends Error {
  /** Whether the way out is another token. */
  readonly needsToken: boolean;

  constructor(sentence: string, needsToken = false) {
    super(sentence);
    this.needsToken = needsToken;
  }
}

/** A failure that passes with nothing done about it: the network is down, or the server is away or wants a pause. */
export class Outage extends UserError {}

const NO_ANSWER = "The server isn't answering. Check your connection, then try again.";
const SERVER_ERROR = "Something went wrong on the server. Try again in a moment.";

const OUTAGES: Partial<Record<ErrorReason, string>> = {
  UNAVAILABLE: NO_ANSWER,
  DEADLINE_EXCEEDED: NO_ANSWER,
  RATE_LIMITED: "That's more than the server allows in so short a time. Wait a little, then try again.",
  INTERNAL: SERVER_ERROR,
  UNKNOWN: SERVER_ERROR,
};

export const NO_SUCH_CAMPAIGN = new UserError("There is no such promotion. The link may be cut short.");

// The server's own messages are written for programmers: they name fields and calls. NOT_ALLOWED's is shown
// as it is, since only the server knows why it refuses somebody, and what they can do about it.
const SENTENCES: Partial<Record<ErrorReason, string>> = {
  GAME_NOT_FOUND: "There is no such game. The link may be cut short, or the game may have been cleared away.",
  GAME_FULL: "Every seat is taken. You can still watch.",
  JOIN_CLOSED: "It's too late to join this game. You can still watch.",
  NOT_INVITED: "This table is for invited players, so there is no seat for you. You can still watch.",
  NOT_ENOUGH_PLAYERS: "You need somebody to play against first.",
  GAME_NOT_STARTED: "The game hasn't started yet.",
  GAME_OVER: "This game is over.",
  WAITING_FOR_PLAYERS: "Others have to roll before you can.",
  NOT_IN_GAME: "You don't have a seat in this game.",
  PLAYER_EVICTED: "Your time ran out, so you're out of this game.",
  WRONG_MOVE_NUMBER: "The game has moved on. Try again.",
  DICE_SCRIPT_EXHAUSTED: "This practice game's dice were set in advance, and yours have run out.",
  CAMPAIGN_NOT_FOUND: NO_SUCH_CAMPAIGN.message,
  CAMPAIGN_NOT_OPEN: "This promotion isn't taking players now.",
  CAMPAIGN_SPENT: "This promotion has too little prize money left for this game.",
  CAMPAIGN_BUSY: "Many people are playing, and no seat is free. You have used no entry: try again soon.",
  ENTRY_LIMIT_REACHED: "You have no entry left for this promotion.",
  TOKEN_MISSING: "You need a player key for that.",
  TOKEN_INVALID: "This server doesn't recognise your player key.",
  TOKEN_EXPIRED: "Your player key has expired.",
  TOO_MANY_GAMES: "Too many games are open. Finish or leave one of yours, or try again later.",
};

export function toUserError(error: unknown): UserError {
  if (error instanceof UserError) return error;
  if (error instanceof LaddersError) {
    const outage = OUTAGES[error.reason];
    if (outage) return new Outage(outage);

    return new UserError(SENTENCES[error.reason] ?? asSentence(error.detail), isTokenRefused(error));
  }

  console.error(error);
  return new UserError("Something went wrong in this page. Reloading it loses nothing.");
}

export function isTokenRefused(error: unknown): boolean {
  return hasReason(error, "TOKEN_MISSING", "TOKEN_INVALID", "TOKEN_EXPIRED");
}

export function hasReason(error: unknown, ...reasons: ErrorReason[]): boolean {
  return error instanceof LaddersError && reasons.includes(error.reason);
}
