/** Why the rules refused something. Reasons are part of the public contract; messages are not. */
export type RefusalReason =
  | "INVALID_BOARD"
  | "UNWINNABLE_BOARD"
  | "INVALID_REQUEST"
  | "NOT_ALLOWED"
  | "NOT_INVITED"
  | "GAME_FULL"
  | "JOIN_CLOSED"
  | "NOT_ENOUGH_PLAYERS"
  | "GAME_NOT_STARTED"
  | "GAME_OVER"
  | "WAITING_FOR_PLAYERS"
  | "NOT_IN_GAME"
  | "PLAYER_EVICTED"
  | "WRONG_MOVE_NUMBER"
  | "DICE_SCRIPT_EXHAUSTED";

// A message is sent twice in a response's headers, and its encodings make that up to four times its length.
const MAX_LISTED_LENGTH = 750;

/** The facts of an error, for programs. Keys are lower snake case; `field` is the path of a request's bad field. */
export type ErrorMetadata = Readonly<Record<string, string>>;

export interface Refusal {
  readonly reason: RefusalReason;
  /** A sentence that names the cause and says what to do next. */
  readonly message: string;
  readonly metadata?: ErrorMetadata;
}

/** Thrown for input that the rules can't accept. A game's everyday refusals are returned instead. */
export class RuleError extends Error implements Refusal {
  override readonly name = "RuleError";
  readonly reason: RefusalReason;
  readonly metadata: ErrorMetadata;

  constructor(reason: RefusalReason, message: string, metadata: ErrorMetadata = {}) {
    super(message);
    this.reason = reason;
    this.metadata = metadata;
  }
}

/**
 * The error for a bad field, which is named as the API spells it. The message starts with that path and names
 * no other, so a caller that knows the field by another name can swap its own in.
 */
export function invalidField(field: string, problem: string, metadata: ErrorMetadata = {}): RuleError {
  return new RuleError("INVALID_REQUEST", `${field} ${problem}`, { field, ...metadata });
}

export function checkRange(field: string, value: number, min: number, max: number): void {
  if (isWithin(value, min, max)) return;

  throw invalidField(field, `must be from ${min} to ${max}, not ${value}`, { min: `${min}`, max: `${max}` });
}

export function isWithin(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

/** As many problems as fit in an error's message, and a count of the rest. */
export function listProblems(problems: readonly string[]): string {
  const listed = problems.slice(0, 1);
  for (const problem of problems.slice(1)) {
    if ([...listed, problem].join("; ").length > MAX_LISTED_LENGTH) break;
    listed.push(problem);
  }

  const unlisted = problems.length - listed.length;
  if (unlisted > 0) listed.push(`and ${unlisted} more`);
  return listed.join("; ");
}
