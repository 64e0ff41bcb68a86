import type { BoardProblem, MoveRules } from "@ladders/rules";

/** What the user wrote is wrong. Each line of the message gives a place, the cause and the fix. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** Something that the user wrote, and where: `line 3`, `snakes[2]`. */
export interface Located<Value> {
  readonly value: Value;
  readonly place: string;
}

export type Kind = "snake" | "ladder" | undefined;

/** Without a kind, its direction says whether it is a snake or a ladder. */
export type WrittenJump = Readonly<{ kind: Kind; from: number; to: number; place: string }>;

/** What the files say, before any rule is checked. Each file adds to it. */
export interface Input extends Partial<MoveRules> {
  size?: number;
  readonly startCell?: number;
  readonly players?: Located<readonly Located<string>[]>;
  readonly jumps: WrittenJump[];
  /** What was guessed or skipped, to be told to the user. */
  readonly notes: Set<string>;
}

/** How to put things right, in the words of the program that reads the board: the command has flags, the page fields. */
export interface Fixes {
  readonly problems: Readonly<Record<BoardProblem["kind"], string>>;
  /** Such as "a board's size goes in --size". */
  readonly size: string;
}

const MAX_PROBLEMS_SHOWN = 20;
const MAX_QUOTED_LENGTH = 40;

export function setOnce(input: Input, name: string, value: unknown, place: string): void {
  if ((Reflect.get(input, name) ?? value) !== value)
    throw errorAt(place, `"${name}" is given twice; remove one`);
  Object.assign(input, { [name]: value });
}

/** The kind that a label names, unless it names both. */
export function kindOf(label: string): Kind {
  const isSnake = /snake|chute|^s$/i.test(label);
  if (isSnake === /ladder|^l$/i.test(label)) return undefined;
  return isSnake ? "snake" : "ladder";
}

export function errorAt(place: string, message: string): InputError {
  return new InputError(`${place.trim() || "the input"}: ${message}`);
}

/** Throws these problems together, if there are any. */
export function throwProblems(problems: readonly string[]): void {
  if (problems.length === 0) return;

  const unshown = problems.length - MAX_PROBLEMS_SHOWN;
  const lines = [...problems.slice(0, MAX_PROBLEMS_SHOWN), ...(unshown > 0 ? [`and ${unshown} more`] : [])];
  throw new InputError(lines.join("\n"));
}

export function quoted(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}...` : text);
}
