import { boardOf, type Fixes, type Input } from "@ladders/board-input";
import { type Board, type MoveRules, solveBoard, unwinnableBecause } from "@ladders/rules";
import { UsageError } from "../usage-error.js";
import { type BoardOptions, rulesOf } from "./board-options.js";

export const FIXES: Fixes = {
  size: "a board's size goes in --size",
  problems: {
    size: "correct it, or pass --size",
    startCell: "correct it, or pass a larger --size",
    bounce: "use a larger --size, smaller dice or another --overshoot",
    offBoard: "correct the cell, or pass another --size",
    direction: "give a snake's head first, and a ladder's foot",
    finalCell: "move it, or pass a larger --size",
    sharedStart: "move or remove one of them",
    cycle: "change one of them, or pass --single-jump",
  },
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
  const rules = rulesOf(options, input);
  const sized = options.size === undefined ? input : { ...input, size: options.size };
  return { board: boardOf(sized, rules, FIXES), rules };
}

/** Refuses a board on which a game might never end. */
export function requireWinnable({ board, rules }: BoardWithRules): WinnableBoard {
  const solution = solveBoard(board, rules);

  const cause = unwinnableBecause(solution);
  if (cause) throw new UsageError(`the board is unwinnable: ${cause} (--overshoot, --dice, --faces)`);
  return { board, rules, shortestMoves: solution.shortestMoves };
}
