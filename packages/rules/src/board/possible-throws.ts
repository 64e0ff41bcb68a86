import { rollChances } from "../dice/roll-chances.js";
import { type Board, jumpEnds } from "./board.js";
import { earnsAnotherThrow, isBlockedAtEntry, movePiece } from "./move.js";
import type { MoveRules } from "./move-rules.js";

/** Throws from one cell, as parallel lists, since a large board has most of a million. */
export interface Throws {
  readonly rolls: readonly number[];
  readonly chances: readonly number[];
  readonly toCells: readonly number[];
}

/** Every throw from a cell. With several dice, one roll can be of both kinds: 3 + 3 repeats, and 2 + 4 doesn't. */
export interface PossibleThrows {
  readonly cell: number;
  /** Those that earn no other. */
  readonly ending: Throws;
  /** Those that earn another. */
  readonly repeating: Throws;
}

const NO_THROWS: Throws = { rolls: [], chances: [], toCells: [] };

/** Gives the throws from any cell of a valid board, in time that doesn't grow with the board. */
export function possibleThrows(board: Board, rules: MoveRules): (cell: number) => PossibleThrows {
  const { ending, repeating } = rollsByKind(rules);
  const destinationOf = cachedDestinations(board, rules);

  function from(cell: number, { rolls, chances }: Rolls): Throws {
    if (rolls.length === 0) return NO_THROWS;

    const toCells = new Array<number>(rolls.length);
    for (let each = 0; each < rolls.length; each++) toCells[each] = destinationOf(cell, rolls[each] ?? 0);
    return { rolls, chances, toCells };
  }

  return (cell) => ({ cell, ending: from(cell, ending), repeating: from(cell, repeating) });
}

type Rolls = Omit<Throws, "toCells">;

function rollsByKind(rules: MoveRules): { ending: Rolls; repeating: Rolls } {
  const { diceCount, diceFaces } = rules;
  const chanceOfOneWay = 1 / diceFaces ** diceCount;
  const ending = { rolls: [] as number[], chances: [] as number[] };
  const repeating = { rolls: [] as number[], chances: [] as number[] };

  for (const [index, chance] of rollChances(rules).entries()) {
    const roll = diceCount + index;
    const canRepeat = roll % diceCount === 0 && earnsAnotherThrow(rules, repeatingDice(rules, roll));
    if (canRepeat) {
      repeating.rolls.push(roll);
      repeating.chances.push(chanceOfOneWay);
    }

    const chanceOfEnding = canRepeat ? chance - chanceOfOneWay : chance;
    if (chanceOfEnding > chanceOfOneWay / 2) {
      ending.rolls.push(roll);
      ending.chances.push(chanceOfEnding);
    }
  }
  return { ending, repeating };
}

/** The dice of a repeating throw with this roll. */
export function repeatingDice({ diceCount }: MoveRules, roll: number): number[] {
  return new Array<number>(diceCount).fill(roll / diceCount);
}

/** The dice of one ending throw with this roll: each as high as it can be, so they differ if any can. */
export function endingDice({ diceCount, diceFaces }: MoveRules, roll: number): number[] {
  const dice: number[] = [];
  let rest = roll;
  for (let diceAfter = diceCount - 1; diceAfter >= 0; diceAfter--) {
    const die = Math.min(diceFaces, rest - diceAfter);
    dice.push(die);
    rest -= die;
  }
  return dice;
}

/** `movePiece`, asked once for all the rolls that land on the same cell. */
function cachedDestinations(board: Board, rules: MoveRules): (fromCell: number, roll: number) => number {
  const collapsedBoard = rules.singleJump ? board : withChainsCollapsed(board);
  const collapsedRules = { ...rules, singleJump: true };
  const byLandedCell = new Array<number>(board.size + 1).fill(0);

  return (fromCell, roll) => {
    if (isBlockedAtEntry(board, rules, { fromCell, roll })) return fromCell;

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
