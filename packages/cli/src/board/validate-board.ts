import {
  type Board,
  type BoardProblem,
  boardProblems,
  MAX_SIZE,
  type MoveRules,
  STANDARD_SIZE,
  solveBoard,
  unwinnableBecause,
} from "@ladders/rules";
import { UsageError } from "../usage-error.js";
import { type BoardOptions, rulesOf } from "./board-options.js";
import { type Input, throwProblems } from "./input.js";

const MAX_PLACES_NAMED = 4;

export interface BoardWithRules {
  readonly board: Board;
  readonly rules: MoveRules;
}

export interface WinnableBoard extends BoardWithRules {
  readonly shortestMoves: number;
}

/** The input's board. An invalid one is refused with the place, the cause and the fix for each problem. */
export function validateBoard(input: Omit<Input, "notes">, options: BoardOptions): BoardWithRules {
  const rules = rulesOf(options, input.rules);
  const board = {
    size: options.size ?? input.size ?? STANDARD_SIZE,
    startCell: input.startCell ?? 0,
    snakes: input.snakes.map(({ value: [head, tail] }) => ({ head, tail })),
    ladders: input.ladders.map(({ value: [bottom, top] }) => ({ bottom, top })),
  };

  const problems = boardProblems(board, rules).map((problem) => {
    const places = problem.jumps.map(({ kind, index }) => input[`${kind}s`][index]?.place ?? "");
    return `${placePrefix(places)}${problem.message}; ${suggestFix(problem)}`;
  });
  throwProblems(problems);

  return { board, rules };
}

function placePrefix(places: readonly string[]): string {
  return places.length === 0 ? "" : `${places.slice(0, MAX_PLACES_NAMED).join(", ")}: `;
}

function suggestFix({ kind, jumps: [jump] }: BoardProblem): string {
  switch (kind) {
    case "size":
      return "correct it, or pass --size";
    case "startCell":
      return "correct it, or pass a larger --size";
    case "bounce":
      return "use a larger --size, smaller dice or another --overshoot";
    case "offBoard": {
      const ends = jump ? [jump.fromCell, jump.toCell] : [];
      const couldFit = ends.every((cell) => cell >= 1 && cell <= MAX_SIZE);
      return couldFit ? "correct the cell, or pass a larger --size" : "correct the cell";
    }
    case "direction":
      return jump?.kind === "snake"
        ? "give its head, then its lower tail"
        : "give its start, then its higher end";
    case "finalCell":
      return "move it, or pass a larger --size";
    case "sharedStart":
      return "move or remove one of them";
    case "cycle":
      return "change one of them, or pass --single-jump";
  }
}

/** Refuses a board on which a game might never end. */
export function requireWinnable({ board, rules }: BoardWithRules): WinnableBoard {
  const solution = solveBoard(board, rules);

  const cause = unwinnableBecause(solution);
  if (cause) throw new UsageError(`the board is unwinnable: ${cause} (--overshoot, --dice, --faces)`);
  return { board, rules, shortestMoves: solution.shortestMoves };
}
