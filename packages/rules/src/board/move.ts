// What a move is. Games play one with `playMove`; the solver and the analysis list them with `possibleMoves`.
// Both go by `movePiece`, and a test holds them to the same outcomes.
import { rollChances } from "../dice/roll-chances.js";
import { type Board, type Jump, jumpEnds } from "./board.js";
import type { MoveRules } from "./move-rules.js";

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
  const dice = throwDice(0);
  if (!dice) return undefined;

  const roll = dice.reduce((sum, die) => sum + die, 0);
  const { landedCell, toCell, jumps } = movePiece(board, rules, fromCell, roll);
  return [{ dice, roll, fromCell, landedCell, toCell, jumps }];
}

/** Where one roll takes a piece. The board must be valid. */
export function movePiece(board: Board, rules: MoveRules, fromCell: number, roll: number): Landing {
  if (isBlockedByOvershoot(board, rules, { fromCell, roll })) {
    return { landedCell: fromCell, toCell: fromCell, jumps: [] };
  }

  const excess = fromCell + roll - board.size;
  if (excess <= 0) return land(board, rules, fromCell + roll);
  return land(board, rules, rules.overshoot === "bounce" ? board.size - excess : board.size);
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

/** Every move from one cell, as parallel lists, since a large board has most of a million. */
export interface PossibleMoves {
  /** The roll of each move's first throw. */
  readonly rolls: readonly number[];
  readonly chances: readonly number[];
  readonly toCells: readonly number[];
}

/** Gives the moves from any cell of a valid board, in time that doesn't grow with the board. */
export function possibleMoves(board: Board, rules: MoveRules): (fromCell: number) => PossibleMoves {
  const chances = rollChances(rules);
  const rolls = chances.map((_, index) => rules.diceCount + index);
  const destinationOf = cachedDestinations(board, rules);

  return (fromCell) => ({ rolls, chances, toCells: rolls.map((roll) => destinationOf(fromCell, roll)) });
}

/** `movePiece`, asked once for all the rolls that land on the same cell. */
function cachedDestinations(board: Board, rules: MoveRules): (fromCell: number, roll: number) => number {
  const collapsedBoard = rules.singleJump ? board : withChainsCollapsed(board);
  const collapsedRules = { ...rules, singleJump: true };
  const byLandedCell = new Array<number>(board.size + 1).fill(0);

  return (fromCell, roll) => {
    const landedCell = fromCell + roll;
    const toCell =
      byLandedCell[landedCell] || movePiece(collapsedBoard, collapsedRules, fromCell, roll).toCell;
    if (landedCell <= board.size) byLandedCell[landedCell] = toCell;
    return toCell;
  };
}

/** The board with each chain as one jump. Following a long chain anew for every move would be quadratic. */
function withChainsCollapsed(board: Board): Board {
  const next = jumpEnds(board);
  if (![...next.values()].some((end) => next.has(end))) return board;

  const ends = new Map(next);
  for (const start of ends.keys()) {
    const chain: number[] = [];
    let cell = start;
    for (let end = ends.get(cell); end !== undefined; end = ends.get(cell)) {
      chain.push(cell);
      cell = end;
    }
    for (const link of chain) ends.set(link, cell);
  }

  const jumps = [...ends];
  return {
    ...board,
    snakes: jumps.filter(([from, to]) => to < from).map(([head, tail]) => ({ head, tail })),
    ladders: jumps.filter(([from, to]) => to > from).map(([bottom, top]) => ({ bottom, top })),
  };
}
