export interface PathStep {
  readonly roll: number;
  readonly fromCell: number;
  readonly toCell: number;
}

export interface Solution {
  readonly solvable: boolean;
  /** 0 if the board is unsolvable. */
  readonly shortestMoves: number;
  readonly path: readonly PathStep[];
  /** Cells that a piece can rest on and from which the final cell can't be reached, in rising order. */
  readonly trapCells: readonly number[];
}

const TRAPS_NAMED = 10;

/** Why no game may be played on a board with this solution; undefined if one may. */
export function unwinnableBecause({ solvable, trapCells }: Solution): string | undefined {
  if (!solvable)
    return "no sequence of rolls reaches the final cell; remove a snake or change the move rules";
  if (trapCells.length === 0) return undefined;

  const named = trapCells.slice(0, TRAPS_NAMED).join(", ");
  const others = trapCells.length > TRAPS_NAMED ? ` (or ${trapCells.length - TRAPS_NAMED} others)` : "";
  return `a piece on cell ${named}${others} can never reach the final cell; remove a snake or change the move rules`;
}
