// What a move is. Games play one with `playMove`; the solver and the analysis go by a `moveGraph`.
// Both rest on `movePiece`, and a test holds them to the same outcomes.
import { type Board, type Jump, jumpEnds } from "./board.js";
import { MAX_THROWS, type MoveRules } from "./move-rules.js";

/** As an index, from 0. */
export const THIRD_THROW = 2;

export interface Landing {
  /** Where the roll led, before any jump. */
  readonly landedCell: number;
  readonly toCell: number;
  readonly jumps: readonly Jump[];
}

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

/** The dice of a move's nth throw, from 0; undefined if a script has run out. */
type ThrowDice = (throwIndex: number) => readonly number[] | undefined;

/** The throws of one move, or undefined if there were no dice for them. The board must be valid. */
export function playMove(
  board: Board,
  rules: MoveRules,
  fromCell: number,
  throwDice: ThrowDice,
): Throw[] | undefined {
  const throws: Throw[] = [];

  for (let cell = fromCell; ; ) {
    const throwIndex = throws.length;
    const dice = throwDice(throwIndex);
    if (!dice) return undefined;

    const roll = dice.reduce((sum, die) => sum + die, 0);
    const { landedCell, toCell, jumps } = isThirdInARow(rules, { dice }, throwIndex)
      ? { landedCell: cell, toCell: cellAfterThirdInARow(board, rules, fromCell, cell), jumps: [] }
      : movePiece(board, rules, cell, roll);

    const thrown = { dice, roll, fromCell: cell, landedCell, toCell, jumps };
    throws.push(thrown);
    if (!throwsAgain(board, rules, thrown, throwIndex)) return throws;
    cell = toCell;
  }
}

/** Whether another throw follows a move's nth, counted from 0. */
export function throwsAgain(
  board: Board,
  rules: MoveRules,
  thrown: Pick<Throw, "dice" | "toCell">,
  throwIndex: number,
): boolean {
  return (
    earnsAnotherThrow(rules, thrown.dice) &&
    !isThirdInARow(rules, thrown, throwIndex) &&
    thrown.toCell !== board.size &&
    throwIndex + 1 < MAX_THROWS
  );
}

/**
 * Whether a move's nth throw, counted from 0, is the third in a row and so isn't played. Such a throw lands on
 * its `fromCell` and takes no jump; its `toCell` is where the rule leaves the piece.
 */
export function isThirdInARow(rules: MoveRules, { dice }: Pick<Throw, "dice">, throwIndex: number): boolean {
  return throwIndex === THIRD_THROW && rules.thirdInARow !== undefined && earnsAnotherThrow(rules, dice);
}

export function earnsAnotherThrow({ rollAgain, diceFaces }: MoveRules, dice: readonly number[]): boolean {
  if (!rollAgain) return false;
  return dice.length === 1 ? dice[0] === diceFaces : dice.every((die) => die === dice[0]);
}

function cellAfterThirdInARow(board: Board, rules: MoveRules, moveBeganOn: number, cell: number): number {
  if (rules.thirdInARow === "backToStart") return board.startCell;
  return rules.thirdInARow === "cancelMove" ? moveBeganOn : cell;
}

/** Where one roll takes a piece. The board must be valid. */
export function movePiece(board: Board, rules: MoveRules, fromCell: number, roll: number): Landing {
  const thrown = { fromCell, roll };
  if (isBlockedAtEntry(board, rules, thrown) || isBlockedByOvershoot(board, rules, thrown)) {
    return { landedCell: fromCell, toCell: fromCell, jumps: [] };
  }

  const excess = fromCell + roll - board.size;
  if (excess <= 0) return land(board, rules, fromCell + roll);
  return land(board, rules, rules.overshoot === "bounce" ? board.size - excess : board.size);
}

/** Whether a piece stays on the start cell for want of an entry roll. */
export function isBlockedAtEntry(
  board: Board,
  { entryRolls }: MoveRules,
  { fromCell, roll }: Pick<Throw, "fromCell" | "roll">,
): boolean {
  return fromCell === board.startCell && !!entryRolls?.length && !entryRolls.includes(roll);
}

/** Whether a roll would pass the final cell under rules that then leave the piece where it is. */
export function isBlockedByOvershoot(
  board: Board,
  rules: MoveRules,
  { fromCell, roll }: Pick<Throw, "fromCell" | "roll">,
): boolean {
  return rules.overshoot === "stay" && fromCell + roll > board.size;
}

function land(board: Board, rules: MoveRules, landedCell: number): Landing {
  const ends = jumpEnds(board);
  const jumps: Jump[] = [];

  let cell = landedCell;
  for (let end = ends.get(cell); end !== undefined; end = ends.get(cell)) {
    jumps.push({ fromCell: cell, toCell: end });
    cell = end;
    if (rules.singleJump) break;
  }
  return { landedCell, toCell: cell, jumps };
}
