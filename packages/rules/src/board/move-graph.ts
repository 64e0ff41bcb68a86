import type { Board } from "./board.js";
import { type PathStep, type PossibleMoves, possibleMoves } from "./move.js";
import type { MoveRules } from "./move-rules.js";

/** A cell that a piece can rest on, with the moves from it. */
interface GraphNode extends PossibleMoves {
  readonly cell: number;
}

/** Every move that a game on a board can hold. What reads this needs to know no move rule. */
export interface MoveGraph {
  readonly startCell: number;
  readonly finalCell: number;
  /** Nearest to the start first. The final cell is left out. */
  readonly nodes: readonly GraphNode[];
  /** For each cell, the last move of a shortest way there; none for the start, or if there is no way. */
  readonly arrivals: readonly (PathStep | undefined)[];
}

/** Searches a valid board breadth first, in time linear in its size. */
export function moveGraph(board: Board, rules: MoveRules): MoveGraph {
  const { startCell, size: finalCell } = board;
  const movesFrom = possibleMoves(board, rules);

  const nodes: GraphNode[] = [];
  const arrivals = new Array<PathStep | undefined>(finalCell + 1).fill(undefined);

  const queue = [startCell];
  for (const cell of queue) {
    const { rolls, chances, toCells } = movesFrom(cell);
    nodes.push({ cell, rolls, chances, toCells });

    for (let move = 0; move < toCells.length; move++) {
      const toCell = toCells[move] ?? 0;
      if (toCell === startCell || arrivals[toCell]) continue;

      arrivals[toCell] = { roll: rolls[move] ?? 0, fromCell: cell, toCell };
      if (toCell !== finalCell) queue.push(toCell);
    }
  }
  return { startCell, finalCell, nodes, arrivals };
}
