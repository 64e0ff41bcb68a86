import type { Board } from "../board/board.js";
import { checkBoard, checkChainLengths } from "../board/check-board.js";
import { moveGraph } from "../board/move-graph.js";
import type { MoveRules } from "../board/move-rules.js";
import { solveBoard } from "../board/solve-board.js";
import { checkRange, invalidField, isWithin, RuleError } from "../refusal.js";
import { MAX_SOLO_PRIZES, MAX_SOLO_ROLLS, type SoloSetup } from "./solo-terms.js";

/** Throws unless the game can be played. The error's field is a path within the solo terms. */
export function checkSoloTerms(terms: SoloSetup & { readonly keepPlace: boolean }): void {
  const { board, rules, rolls, keepPlace } = terms;
  checkRange("rolls", rolls, 1, MAX_SOLO_ROLLS);
  checkSoloBoard(board, rules);

  if (keepPlace) {
    const { solvable, trapCells } = solveBoard(board, rules);
    if (!solvable || trapCells.length > 0) {
      throw invalidField("keep_place", "needs a board on which a piece can always reach the final cell");
    }
  }
  checkPrizes(terms);
}

function checkSoloBoard(board: Board, rules: MoveRules): void {
  try {
    checkBoard(board, rules);
    checkChainLengths(board, rules);
  } catch (error) {
    if (!(error instanceof RuleError) || error.reason !== "INVALID_BOARD") throw error;
    throw new RuleError("INVALID_BOARD", `board is invalid: ${error.message}`, { field: "board" });
  }
}

function checkPrizes({ board, rules, prizes }: SoloSetup): void {
  if (!isWithin(prizes.length, 1, MAX_SOLO_PRIZES)) {
    throw invalidField("prizes", `must list 1 to ${MAX_SOLO_PRIZES} prizes`);
  }

  const possibleCells = new Set(winnableCells(board, rules));
  const takenCells = new Set<number>();

  for (const [index, { id, cells }] of prizes.entries()) {
    const earlier = prizes.slice(0, index);
    const refusal = (field: string, problem: string) => invalidField(`prizes[${index}].${field}`, problem);

    if (earlier.some((prize) => prize.id === id)) throw refusal("id", `is ${id}, which another prize has`);
    if (cells.length === 0 && earlier.some((prize) => prize.cells.length === 0)) {
      throw refusal("cells", "is required, since only one prize can be the consolation");
    }

    for (const cell of cells) {
      if (!possibleCells.has(cell)) throw refusal("cells", `has ${cell}, where no piece can rest`);
      if (takenCells.has(cell)) throw refusal("cells", `has ${cell}, which has a prize already`);
      takenCells.add(cell);
    }
  }
}

/** The cells on which a move can leave a piece that comes from another, in order. The board must be valid. */
export function winnableCells(board: Board, rules: MoveRules): number[] {
  const { arrivals, nodes, startCell } = moveGraph(board, rules);
  const cells = arrivals.flatMap((arrival, cell) => (arrival ? [cell] : []));

  const leadsToStart = nodes.some(
    ({ cell, ending }) => cell !== startCell && ending.toCells.includes(startCell),
  );
  const returnsToStart = startCell > 0 && (leadsToStart || rules.thirdInARow === "backToStart");
  return returnsToStart ? [...cells, startCell].sort((a, b) => a - b) : cells;
}
