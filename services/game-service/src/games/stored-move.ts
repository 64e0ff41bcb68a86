// The stored format of a move. Moves make up nearly all of a log, so they are kept small: they are tuples, refer to
// seats by index, and leave out whatever can be worked out.
import { type Fact, moveOf, type Throw } from "@ladders/rules";

type Moved = Extract<Fact, { type: "moved" }>;

/** One throw that bumps nobody, which is the only move of format 1. */
type PlainMove = [
  seat: number,
  moveNumber: number,
  dice: readonly number[],
  from: number,
  landed: number,
  ...jumpEnds: number[],
];

/** `to` is stored because the `thirdInARow` rule can move a piece without any snake or ladder. */
type StoredThrow = [dice: readonly number[], from: number, landed: number, to: number, ...jumpEnds: number[]];
type StoredBump = [seat: number, throwIndex: number, from: number, to: number];

export type StoredMove =
  PlainMove | { type: "moved"; seat: number; moveNumber: number; throws: StoredThrow[]; bumps: StoredBump[] };

export function storedMove({ move, bumps }: Moved, indexOf: (playerId: string) => number): StoredMove {
  const { moveNumber, throws } = move;
  const seat = indexOf(move.playerId);
  if (throws.length === 1 && !bumps) {
    return [seat, moveNumber, move.dice, move.fromCell, move.landedCell, ...jumpEndsOf(move)];
  }

  return {
    type: "moved",
    seat,
    moveNumber,
    throws: throws.map((each) => [
      each.dice,
      each.fromCell,
      each.landedCell,
      each.toCell,
      ...jumpEndsOf(each),
    ]),
    bumps: (bumps ?? []).map((bump) => [indexOf(bump.playerId), bump.throwIndex, bump.fromCell, bump.toCell]),
  };
}

export function unpackMove(stored: StoredMove, idOf: (seat: number) => string): Moved {
  if (Array.isArray(stored)) {
    const [seat, moveNumber, dice, from, landed, ...jumpEnds] = stored;
    const only = unpackThrow([dice, from, landed, jumpEnds.at(-1) ?? landed, ...jumpEnds]);
    return { type: "moved", move: moveOf(idOf(seat), moveNumber, [only]) };
  }

  const move = moveOf(idOf(stored.seat), stored.moveNumber, stored.throws.map(unpackThrow));
  const bumps = stored.bumps.map(([seat, throwIndex, fromCell, toCell]) => ({
    playerId: idOf(seat),
    throwIndex,
    fromCell,
    toCell,
  }));
  return bumps.length > 0 ? { type: "moved", move, bumps } : { type: "moved", move };
}

function jumpEndsOf({ jumps }: Throw): number[] {
  return jumps.map((jump) => jump.toCell);
}

function unpackThrow([dice, fromCell, landedCell, toCell, ...jumpEnds]: StoredThrow): Throw {
  const roll = dice.reduce((sum, die) => sum + die, 0);
  const jumps = jumpEnds.map((end, index) => ({ fromCell: jumpEnds[index - 1] ?? landedCell, toCell: end }));
  return { dice, roll, fromCell, landedCell, toCell, jumps };
}
