import type { MoveRules } from "@ladders/rules";
import { UsageError } from "../usage-error.js";

/** Something that the user wrote, and where: `line 3`, `snakes[2]`. */
export interface Located<Value> {
  readonly value: Value;
  readonly place: string;
}

/** The cells that a snake or a ladder leads from and to. */
export type Pair = readonly [number, number];

/** What a file says, before any rule is checked. What it leaves out is undefined. */
export interface Input {
  readonly size?: number | undefined;
  readonly startCell?: number | undefined;
  readonly rules?: Partial<MoveRules> | undefined;
  readonly snakes: readonly Located<Pair>[];
  readonly ladders: readonly Located<Pair>[];
  readonly players?: Located<readonly Located<string>[]> | undefined;
  /** Guesses made in reading it, to be told to the user. */
  readonly notes: readonly string[];
}

const MAX_PROBLEMS_SHOWN = 20;
const MAX_QUOTED_LENGTH = 40;

export function errorAt(place: string, message: string): UsageError {
  return new UsageError(`${place}: ${message}`);
}

/** Throws these problems together, if there are any. */
export function throwProblems(problems: readonly string[]): void {
  if (problems.length === 0) return;

  const unshown = problems.length - MAX_PROBLEMS_SHOWN;
  const lines = [...problems.slice(0, MAX_PROBLEMS_SHOWN), ...(unshown > 0 ? [`and ${unshown} more`] : [])];
  throw new UsageError(lines.join("\n"));
}

export function quoted(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}...` : text);
}
