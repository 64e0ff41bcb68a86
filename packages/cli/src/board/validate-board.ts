import {
  type Board,
  type BoardProblem,
  boardProblems,
  type MoveRules,
  STANDARD_SIZE,
  solveBoard,
  unwinnableBecause,
} from "@ladders/rules";
import { UsageError } from "../usage-error.js";
import { type BoardOptions, rulesOf } from "./board-options.js";
import { type Input, throwProblems } from "./input.js";

const MAX_PLACES_NAMED = 4;

const FIXES: Record<BoardProblem["kind"], string> = {
  size: "correct it, or pass --size",
  startCell: "correct it, or pass a larger --size",
  bounce: "use a larger --size, smaller dice or another --overshoot",
  offBoard: "correct the cell, or pass another --size",
  direction: "give a snake's head first, and a ladder's foot",
  finalCell: "move it, or pass a larger --size",
  sharedStart: "move or remove one of them",
  cycle: "change one of them, or pass --single-jump",
};

export interface BoardWithRules {
  readonly board: Board;
  readonly rules: MoveRules;
}

export interface WinnableBoard extends BoardWithRules {
  readonly shortestMoves: number;
}

/** An invalid board is refused with the place, the cause and the fix for each problem. */
export function validateBoard(input: Omit<Input, "notes">, options: BoardOptions): BoardWithRules {
  const snake = input.jumps.filter(({ kind, from, to }) => (kind ? kind === "snake" : to < from));
  const ladder = input.jumps.filter(({ kind, from, to }) => (kind ? kind === "ladder" : to >= from));

  const rules = rulesOf(options, input);
  const board = {
    size: options.size ?? input.size ?? STANDARD_SIZE,
    startCell: input.startCell ?? 0,
    snakes: snake.map(({ from, to }) => ({ head: from, tail: to })),
    ladders: ladder.map(({ from, to }) => ({ bottom: from, top: to })),
  };

  const problems = boardProblems(board, rules).map(({ kind, message, jumps }) => {
    const places = jumps.map((jump) => ({ snake, ladder })[jump.kind][jump.index]?.place);
    return `${places.slice(0, MAX_PLACES_NAMED).join(", ") || "the board"}: ${message}; ${FIXES[kind]}`;
  });
  throwProblems(problems);

  return { board, rules };
}

/** Refuses a board on which a game might never end. */
export function requireWinnable({ board, rules }: BoardWithRules): WinnableBoard {
  const solution = solveBoard(board, rules);

  const cause = unwinnableBecause(solution);
  if (cause) throw new UsageError(`the board is unwinnable: ${cause} (--overshoot, --dice, --faces)`);
  return { board, rules, shortestMoves: solution.shortestMoves };
}
