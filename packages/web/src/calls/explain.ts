import { type ErrorReason, LaddersError } from "@ladders/client/web";
import { asSentence } from "../wording.js";

/** A failure as a player is told it. The page throws its own refusals as these. */
export class Trouble extends Error {
  /** Whether the way out is another player key. */
  readonly needsKey: boolean;

  constructor(sentence: string, needsKey = false) {
    super(sentence);
    this.needsKey = needsKey;
  }
}

const NO_ANSWER = "The server isn't answering. Check your connection, then try again.";
const SERVER_FAULT = "Something went wrong on the server. Try again in a moment.";

// The server's own messages are written for programmers: they name fields and calls.
const SENTENCES: Partial<Record<ErrorReason, string>> = {
  GAME_NOT_FOUND: "There is no such game. The link may be cut short, or the game may have been cleared away.",
  GAME_FULL: "Every seat is taken. You can still watch.",
  JOIN_CLOSED: "It's too late to join this game. You can still watch.",
  NOT_ENOUGH_PLAYERS: "You need somebody to play against first.",
  GAME_NOT_STARTED: "The game hasn't started yet.",
  GAME_OVER: "This game is over.",
  WAITING_FOR_PLAYERS: "Others have to roll before you can.",
  NOT_IN_GAME: "You don't have a seat in this game.",
  PLAYER_EVICTED: "Your time ran out, so you're out of this game.",
  WRONG_MOVE_NUMBER: "The game has moved on. Try again.",
  DICE_SCRIPT_EXHAUSTED: "This practice game's dice were set in advance, and yours have run out.",
  TOKEN_MISSING: "You need a player key for that.",
  TOKEN_INVALID: "This server doesn't recognise your player key.",
  TOKEN_EXPIRED: "Your player key has expired.",
  NOT_ALLOWED: "This server doesn't let you do that.",
  RATE_LIMITED: "That's more than the server allows in so short a time. Wait a little, then try again.",
  TOO_MANY_GAMES: "Too many games are open. Finish or leave one of yours, or try again later.",
  UNAVAILABLE: NO_ANSWER,
  DEADLINE_EXCEEDED: NO_ANSWER,
  INTERNAL: SERVER_FAULT,
  UNKNOWN: SERVER_FAULT,
};

export function explain(error: unknown): Trouble {
  if (error instanceof Trouble) return error;
  if (error instanceof LaddersError) {
    return new Trouble(SENTENCES[error.reason] ?? asSentence(error.detail), isKeyRefused(error));
  }

  console.error(error);
  return new Trouble("Something went wrong in this page. Reloading it loses nothing.");
}

export function isKeyRefused(error: unknown): boolean {
  return error instanceof LaddersError && error.reason.startsWith("TOKEN_");
}

export function hasReason(error: unknown, ...reasons: ErrorReason[]): boolean {
  return error instanceof LaddersError && reasons.includes(error.reason);
}
