import type { Landing } from "../board/move-piece.js";

/** One throw of the dice, and where it took the piece. */
export interface Throw extends Landing {
  readonly dice: readonly number[];
  /** The sum of the dice. */
  readonly roll: number;
  readonly fromCell: number;
}

/**
 * A player's turn. `fromCell` and `toCell` span all of it; `dice`, `roll`, `landedCell` and `jumps` are those of
 * its first throw.
 */
export interface Move extends Throw {
  readonly playerId: string;
  readonly moveNumber: number;
  readonly throws: readonly Throw[];
}

export function moveOf(playerId: string, moveNumber: number, throws: readonly Throw[]): Move {
  const [first] = throws;
  if (!first) throw new Error("a move needs at least one throw");

  const { dice, roll, fromCell, landedCell, jumps } = first;
  const { toCell } = throws.at(-1) ?? first;
  return { playerId, moveNumber, dice, roll, fromCell, landedCell, toCell, jumps, throws };
}
