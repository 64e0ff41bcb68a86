import type { Board } from "./board.js";
import { THIRD_THROW } from "./move.js";
import { MAX_THROWS, type MoveRules } from "./move-rules.js";
import { type PossibleThrows, possibleThrows } from "./possible-throws.js";

/** The last throw of a move. */
export interface Arrival {
  readonly fromCell: number;
  readonly throwIndex: number;
  /** Whether its dice are of the kind that earns another throw. */
  readonly isRepeating: boolean;
}

/**
 * Every move that a game on a board can hold. It lists throws, since under `rollAgain` a list of whole moves
 * would join nearly every cell to every other.
 */
export interface MoveGraph {
  readonly rules: MoveRules;
  readonly startCell: number;
  readonly finalCell: number;
  /** The cells that a piece can throw from, nearest to the start first. */
  readonly nodes: readonly PossibleThrows[];
  /** The same, by cell. */
  readonly nodeOf: readonly (PossibleThrows | undefined)[];
  /** The cells that a move can begin on, nearest to the start first. */
  readonly restingCells: readonly number[];
  /** For each cell, how a shortest way to rest there ends; none for the start, or if there is no way. */
  readonly arrivals: readonly (Arrival | undefined)[];
  /** Entry n gives, for each cell, where throw n was made that led there on a shortest way and earned another. */
  readonly earlierCells: readonly Int16Array[];
}

const UNREACHED = -1;

/**
 * Searches a valid board breadth first, a move at a time and within that a throw at a time. No cell is searched
 * twice for the same throw of a move, so the time is linear in the board's size.
 */
export function moveGraph(board: Board, rules: MoveRules): MoveGraph {
  const { startCell, size: finalCell } = board;
  const throwsFrom = possibleThrows(board, rules);

  const nodes: PossibleThrows[] = [];
  const nodeOf = new Array<PossibleThrows | undefined>(finalCell + 1).fill(undefined);
  const restingCells = [startCell];
  const arrivals = new Array<Arrival | undefined>(finalCell + 1).fill(undefined);
  const earlierCells: Int16Array[] = [];

  function rest(cell: number, fromCell: number, throwIndex: number, isRepeating: boolean): void {
    if (cell === startCell || arrivals[cell]) return;

    arrivals[cell] = { fromCell, throwIndex, isRepeating };
    if (cell !== finalCell) restingCells.push(cell);
  }

  /** An ending throw does the same at any point of a move, so only a cell's first visit follows those. */
  function visit(cell: number, throwIndex: number): PossibleThrows {
    const known = nodeOf[cell];
    if (known) return known;

    const node = throwsFrom(cell);
    nodes.push(node);
    nodeOf[cell] = node;
    for (const toCell of node.ending.toCells) rest(toCell, cell, throwIndex, false);
    return node;
  }

  /** Follows one throw from each cell, and gives the cells from which the next throw is yet to be searched. */
  function searchThrow(cells: readonly number[], throwIndex: number): number[] {
    const next: number[] = [];
    earlierCells[throwIndex] ??= new Int16Array(finalCell + 1).fill(UNREACHED);
    const earlier = earlierCells[throwIndex];

    for (const cell of cells) {
      const { toCells } = visit(cell, throwIndex).repeating;

      if (rules.thirdInARow && throwIndex === THIRD_THROW) {
        // The other two kinds lead to cells that the piece has rested on before.
        if (rules.thirdInARow === "endMove") rest(cell, cell, throwIndex, true);
        continue;
      }

      for (let each = 0; each < toCells.length; each++) {
        const toCell = toCells[each] ?? 0;
        if (earlier[toCell] !== UNREACHED) continue;

        earlier[toCell] = cell;
        if (toCell === finalCell || throwIndex === MAX_THROWS - 1) rest(toCell, cell, throwIndex, true);
        else next.push(toCell);
      }
    }
    return next;
  }

  for (let searched = 0; searched < restingCells.length; ) {
    let cells = restingCells.slice(searched);
    searched = restingCells.length;
    for (let throwIndex = 0; cells.length > 0; throwIndex++) cells = searchThrow(cells, throwIndex);
  }
  return { rules, startCell, finalCell, nodes, nodeOf, restingCells, arrivals, earlierCells };
}
