import type { Board } from "./board.js";
import { checkBoard } from "./check-board.js";
import { type MoveGraph, moveGraph, NO_MOVE } from "./move-graph.js";
import type { MoveRules } from "./move-rules.js";
import type { PathStep, Solution } from "./solution.js";

/** The shortest game and the traps, in linear time. Throws for an invalid board, as `checkBoard` does. */
export function solveBoard(board: Board, rules: MoveRules): Solution {
  checkBoard(board, rules);
  return solveGraph(moveGraph(board, rules));
}

export function solveGraph(graph: MoveGraph): Solution {
  const path = shortestPath(graph);
  return { solvable: path.length > 0, shortestMoves: path.length, path, trapCells: trapCells(graph) };
}

/** Empty if the final cell can't be reached. */
export function shortestPath({ finalCell, smallestRoll, rollCount, arrivals }: MoveGraph): PathStep[] {
  const path: PathStep[] = [];

  let toCell = finalCell;
  for (let move = arrivals[toCell] ?? NO_MOVE; move !== NO_MOVE; move = arrivals[toCell] ?? NO_MOVE) {
    const fromCell = Math.floor(move / rollCount);
    path.push({ roll: smallestRoll + (move % rollCount), fromCell, toCell });
    toCell = fromCell;
  }
  return path.reverse();
}

/** Searches backwards from the final cell: the cells that this misses are traps. */
function trapCells({ finalCell, rollCount, cells, destinations }: MoveGraph): number[] {
  // The moves into each cell, as linked lists in two flat arrays: an array per cell is slow to collect.
  const lastMoveInto = new Int32Array(finalCell + 1).fill(NO_MOVE);
  const moveBefore = new Int32Array(destinations.length);
  for (const cell of cells) {
    for (let move = cell * rollCount; move < (cell + 1) * rollCount; move++) {
      const toCell = destinations[move] ?? 0;
      moveBefore[move] = lastMoveInto[toCell] ?? NO_MOVE;
      lastMoveInto[toCell] = move;
    }
  }

  const canFinish = new Uint8Array(finalCell + 1);
  const queue = [finalCell];
  for (const cell of queue) {
    for (let move = lastMoveInto[cell] ?? NO_MOVE; move !== NO_MOVE; move = moveBefore[move] ?? NO_MOVE) {
      const fromCell = Math.floor(move / rollCount);
      if (!canFinish[fromCell]) queue.push(fromCell);
      canFinish[fromCell] = 1;
    }
  }

  // 0 is off the board, so it is never a trap.
  return cells.filter((cell) => cell > 0 && !canFinish[cell]).sort((a, b) => a - b);
}
