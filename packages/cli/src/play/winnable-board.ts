import { solveBoard, unwinnableBecause } from "@ladders/rules";
import type { RuledBoard } from "../board-input/check-input.js";
import { UsageError } from "../usage-error.js";

export interface WinnableBoard extends RuledBoard {
  readonly shortestMoves: number;
}

/** Refuses a board on which a game might never end. */
export function winnableBoard({ board, rules }: RuledBoard): WinnableBoard {
  const solution = solveBoard(board, rules);

  const cause = unwinnableBecause(solution);
  if (cause) throw new UsageError(`the board is unwinnable: ${cause} (--overshoot, --dice, --faces)`);
  return { board, rules, shortestMoves: solution.shortestMoves };
}
