import type { Board } from "./board.js";
import { checkBoard } from "./check-board.js";
import { THIRD_THROW } from "./move.js";
import { type MoveGraph, moveGraph } from "./move-graph.js";
import type { MoveRules } from "./move-rules.js";
import { type PathStep, shortestPath } from "./shortest-path.js";

export interface Solution {
  readonly solvable: boolean;
  /** 0 if the board is unsolvable. */
  readonly shortestMoves: number;
  readonly path: readonly PathStep[];
  /** Cells that a piece can rest on and from which the final cell can't be reached, in rising order. */
  readonly trapCells: readonly number[];
}

const TRAPS_NAMED = 10;
const NO_THROW = -1;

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

/** Searches backwards from the final cell: the cells that this misses are traps. */
function trapCells(graph: MoveGraph): number[] {
  const { finalCell, nodes, restingCells, rules } = graph;

  // Only the third-in-a-row rule makes it matter which throw of a move comes next. Without it any series of
  // throws can be played, in however many moves.
  const throwsApart = rules.thirdInARow ? THIRD_THROW + 1 : 1;
  const stateOf = (cell: number, throwIndex: number) =>
    cell === finalCell ? cell : cell + (finalCell + 1) * (throwIndex % throwsApart);

  // The throws into each state, as linked lists in flat arrays: a growing array per state is slow to collect.
  const perState = (nodes[0]?.ending.rolls.length ?? 0) + (nodes[0]?.repeating.rolls.length ?? 0);
  const lastThrowInto = new Int32Array(throwsApart * (finalCell + 1)).fill(NO_THROW);
  const throwBefore = new Int32Array(throwsApart * nodes.length * perState);
  const fromStates = new Uint16Array(throwBefore.length);

  let throwCount = 0;
  const link = (fromState: number, toState: number) => {
    fromStates[throwCount] = fromState;
    throwBefore[throwCount] = lastThrowInto[toState] ?? NO_THROW;
    lastThrowInto[toState] = throwCount++;
  };

  for (const { cell, ending, repeating } of nodes) {
    for (let throwIndex = 0; throwIndex < throwsApart; throwIndex++) {
      const state = stateOf(cell, throwIndex);
      for (const toCell of ending.toCells) link(state, toCell);

      // A cancelled move gets a piece no further, so it has no link.
      if (throwIndex < THIRD_THROW) {
        for (const toCell of repeating.toCells) link(state, stateOf(toCell, throwIndex + 1));
      } else if (rules.thirdInARow !== "cancelMove") {
        link(state, rules.thirdInARow === "endMove" ? cell : graph.startCell);
      }
    }
  }

  const canFinish = new Uint8Array(lastThrowInto.length);
  const queue = [finalCell];
  for (const state of queue) {
    for (
      let each = lastThrowInto[state] ?? NO_THROW;
      each !== NO_THROW;
      each = throwBefore[each] ?? NO_THROW
    ) {
      const fromState = fromStates[each] ?? 0;
      if (!canFinish[fromState]) queue.push(fromState);
      canFinish[fromState] = 1;
    }
  }

  // 0 is off the board, so it is never a trap.
  return restingCells.filter((cell) => cell > 0 && !canFinish[cell]).sort((a, b) => a - b);
}
