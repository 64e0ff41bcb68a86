import { type ErrorReason, LaddersError } from "@ladders/client/web";
import { asSentence } from "../language/formats.js";
import type { MessageKey } from "../language/translate.js";
import { isMessageKey, t } from "../language/translate.js";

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

const OUTAGES: Partial<Record<ErrorReason, MessageKey>> = {
  UNAVAILABLE: "error.noAnswer",
  DEADLINE_EXCEEDED: "error.noAnswer",
  RATE_LIMITED: "error.tooFast",
  INTERNAL: "error.server",
  UNKNOWN: "error.server",
};

export function toUserError(error: unknown): UserError {
  if (error instanceof UserError) return error;
  if (error instanceof LaddersError) {
    const outage = OUTAGES[error.reason];
    if (outage) return new Outage(t(outage));

    // The server's own messages are written for programmers, and in English. They are the last resort, as for
    // NOT_ALLOWED, where only the server knows why it refuses somebody.
    const key = `refusal.${error.reason}`;
    const sentence = isMessageKey(key) ? t(key) : t("error.refused", { detail: asSentence(error.detail) });
    return new UserError(sentence, isTokenRefused(error));
  }

  console.error(error);
  return new UserError(t("error.page"));
}

export function isTokenRefused(error: unknown): boolean {
  return hasReason(error, "TOKEN_MISSING", "TOKEN_INVALID", "TOKEN_EXPIRED");
}

export function hasReason(error: unknown, ...reasons: ErrorReason[]): boolean {
  return error instanceof LaddersError && reasons.includes(error.reason);
}
