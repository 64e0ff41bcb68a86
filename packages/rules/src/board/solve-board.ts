import type { Board } from "./board.js";
import { checkBoard } from "./check-board.js";
import type { PathStep } from "./move.js";
import { type MoveGraph, moveGraph } from "./move-graph.js";
import type { MoveRules } from "./move-rules.js";

export interface Solution {
  readonly solvable: boolean;
  /** 0 if the board is unsolvable. */
  readonly shortestMoves: number;
  readonly path: readonly PathStep[];
  /** Cells that a piece can rest on and from which the final cell can't be reached, in rising order. */
  readonly trapCells: readonly number[];
}

const TRAPS_NAMED = 10;
const NO_MOVE = -1;

/** The shortest game and the traps, in linear time. Throws for an invalid board, as `checkBoard` does. */
export function solveBoard(board: Board, rules: MoveRules): Solution {
  checkBoard(board, rules);
  return solveGraph(moveGraph(board, rules));
}

export function solveGraph(graph: MoveGraph): Solution {
  const path = shortestPath(graph);
  return { solvable: path.length > 0, shortestMoves: path.length, path, trapCells: trapCells(graph) };
}

/** Why no game may be played on a board with this solution; undefined if one may. */
export function unwinnableBecause({ solvable, trapCells }: Solution): string | undefined {
  if (!solvable)
    return "no sequence of rolls reaches the final cell; remove a snake or change the move rules";
  if (trapCells.length === 0) return undefined;

  const named = trapCells.slice(0, TRAPS_NAMED).join(", ");
  const others = trapCells.length > TRAPS_NAMED ? ` (or ${trapCells.length - TRAPS_NAMED} others)` : "";
  return `a piece on cell ${named}${others} can never reach the final cell; remove a snake or change the move rules`;
}

/** Empty if the final cell can't be reached. */
export function shortestPath({ finalCell, arrivals }: MoveGraph): PathStep[] {
  const path: PathStep[] = [];
  for (let step = arrivals[finalCell]; step; step = arrivals[step.fromCell]) path.push(step);
  return path.reverse();
}

/** Searches backwards from the final cell: the cells that this misses are traps. */
function trapCells({ finalCell, nodes }: MoveGraph): number[] {
  // The moves into each cell, as linked lists in flat arrays: a growing array per cell is slow to collect.
  const moveCount = nodes.reduce((count, { toCells }) => count + toCells.length, 0);
  const lastMoveInto = new Int32Array(finalCell + 1).fill(NO_MOVE);
  const moveBefore = new Int32Array(moveCount);
  const fromCells = new Uint16Array(moveCount);

  let nextMove = 0;
  for (const { cell, toCells } of nodes) {
    for (const toCell of toCells) {
      fromCells[nextMove] = cell;
      moveBefore[nextMove] = lastMoveInto[toCell] ?? NO_MOVE;
      lastMoveInto[toCell] = nextMove++;
    }
  }

  const canFinish = new Uint8Array(finalCell + 1);
  const queue = [finalCell];
  for (const cell of queue) {
    for (let move = lastMoveInto[cell] ?? NO_MOVE; move !== NO_MOVE; move = moveBefore[move] ?? NO_MOVE) {
      const fromCell = fromCells[move] ?? 0;
      if (!canFinish[fromCell]) queue.push(fromCell);
      canFinish[fromCell] = 1;
    }
  }

  // 0 is off the board, so it is never a trap.
  return nodes
    .map(({ cell }) => cell)
    .filter((cell) => cell > 0 && !canFinish[cell])
    .sort((a, b) => a - b);
}
