import { invalidField } from "../refusal.js";
import type { Board } from "./board.js";
import { checkBoard } from "./check-board.js";
import { expectedMoves, finishProbabilities } from "./game-length.js";
import { moveGraph } from "./move-graph.js";
import { MAX_MOVES, type MoveRules } from "./move-rules.js";
import { type Solution, solveGraph, unwinnableBecause } from "./solve-board.js";

export const MAX_ANALYZED_SIZE = 1000;

// Chances that differ by less than this part of themselves are equal but for rounding.
const ROUNDING = 1e-12;

/** How long one player's game lasts. */
export interface GameLength {
  readonly expectedMoves: number;
  /** The first move by which half of all games have ended; 0 if that is beyond the last move of any game. */
  readonly medianMoves: number;
  /** The likeliest length among `finishProbabilities`; the shortest, if several tie. */
  readonly modeMoves: number;
  /** Entry n is the chance of finishing on exactly move n. */
  readonly finishProbabilities: readonly number[];
}

export interface Analysis {
  readonly solution: Solution;
  /** Undefined if the board is unsolvable or has traps, since a game might then never end. */
  readonly length: GameLength | undefined;
}

/** Throws for a board that is invalid, or too large to analyse. */
export function checkAnalyzable(board: Board, rules: MoveRules): void {
  checkBoard(board, rules);
  if (board.size > MAX_ANALYZED_SIZE) {
    throw invalidField(
      "board.size",
      `must be at most ${MAX_ANALYZED_SIZE} for an analysis, not ${board.size}; a larger board can still be solved`,
      { max: `${MAX_ANALYZED_SIZE}` },
    );
  }
}

/** Exact figures, not simulated ones. The hardest boards take a few seconds. */
export function analyzeBoard(board: Board, rules: MoveRules): Analysis {
  checkAnalyzable(board, rules);

  const graph = moveGraph(board, rules);
  const solution = solveGraph(graph);
  if (unwinnableBecause(solution)) return { solution, length: undefined };

  const probabilities = finishProbabilities(graph, MAX_MOVES);
  const length = {
    expectedMoves: expectedMoves(graph),
    medianMoves: median(probabilities),
    modeMoves: mode(probabilities),
    finishProbabilities: probabilities,
  };
  return { solution, length };
}

function median(probabilities: readonly number[]): number {
  let finished = 0;
  for (const [moves, probability] of probabilities.entries()) {
    finished += probability;
    if (finished >= 0.5 * (1 - ROUNDING)) return moves;
  }
  return 0;
}

function mode(probabilities: readonly number[]): number {
  const highest = Math.max(...probabilities);
  return probabilities.findIndex((probability) => probability >= highest * (1 - ROUNDING));
}
