// What a move is. Games play one with `playMove`; the solver and the analysis list them with `possibleMoves`.
// Both go by `movePiece`, and a test holds them to the same outcomes.
import { rollChances } from "../dice/roll-chances.js";
import { type Board, type Jump, jumpEnds } from "./board.js";
import { MAX_THROWS, type MoveRules } from "./move-rules.js";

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
  return throwIndex === 2 && rules.thirdInARow !== undefined && earnsAnotherThrow(rules, dice);
}

function earnsAnotherThrow({ rollAgain, diceFaces }: MoveRules, dice: readonly number[]): boolean {
  if (!rollAgain) return false;
  return dice.length === 1 ? dice[0] === diceFaces : dice.every((die) => die === dice[0]);
}

function cellAfterThirdInARow(board: Board, rules: MoveRules, moveBeganOn: number, cell: number): number {
  if (rules.thirdInARow === "backToStart") return board.startCell;
  return rules.thirdInARow === "cancelMove" ? moveBeganOn : cell;
}

/** One move of a shortest game. */
export interface PathStep {
  /** Of the move's first throw. */
  readonly roll: number;
  readonly fromCell: number;
  readonly toCell: number;
  /** Under `rollAgain`, where a sum doesn't say enough: every die of the move, in order, as in a dice script. */
  readonly dice?: readonly number[];
}

/** The throws of a step, to show it. Their `dice` are empty if the step names none. */
export function throwsOfStep(board: Board, rules: MoveRules, { fromCell, roll, dice }: PathStep): Throw[] {
  if (!dice?.length) return [{ dice: [], roll, fromCell, ...movePiece(board, rules, fromCell, roll) }];

  const throws = playMove(board, rules, fromCell, (throwIndex) => {
    const end = (throwIndex + 1) * rules.diceCount;
    return end <= dice.length ? dice.slice(end - rules.diceCount, end) : undefined;
  });
  if (!throws) throw new Error(`the step from cell ${fromCell} has too few dice for these rules`);
  return throws;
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
    if (isBlockedAtEntry(board, rules, { fromCell, roll })) return fromCell;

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
