import type { Board } from "./board.js";
import { jumpEnds, movePiece } from "./move-piece.js";
import { largestRoll, type MoveRules } from "./move-rules.js";

/** Every move that a game on a board can hold. */
export interface MoveGraph {
  readonly startCell: number;
  readonly finalCell: number;
  readonly smallestRoll: number;
  /** How many different sums the dice can show. */
  readonly rollCount: number;
  /** The cells that a piece can rest on, nearest to the start first. The final cell is left out. */
  readonly cells: readonly number[];
  /** Where each move leads. A move is numbered `cell * rollCount + roll - smallestRoll`. */
  readonly destinations: Uint16Array;
  /** For each cell, the last move of a shortest way there; `NO_MOVE` for the start, or if there is no way. */
  readonly arrivals: readonly number[];
}

export const NO_MOVE = -1;

/** Searches a valid board breadth first, in time linear in its size. */
export function moveGraph(board: Board, rules: MoveRules): MoveGraph {
  const { startCell, size: finalCell } = board;
  const destinationOf = rememberedMoves(board, rules);

  const smallestRoll = rules.diceCount;
  const rollCount = largestRoll(rules) - smallestRoll + 1;
  const cells = [startCell];
  const destinations = new Uint16Array(finalCell * rollCount);
  const arrivals = new Array<number>(finalCell + 1).fill(NO_MOVE);

  for (const cell of cells) {
    for (let rollIndex = 0; rollIndex < rollCount; rollIndex++) {
      const move = cell * rollCount + rollIndex;
      const toCell = destinationOf(cell, smallestRoll + rollIndex);
      destinations[move] = toCell;
      if (toCell === startCell || arrivals[toCell] !== NO_MOVE) continue;

      arrivals[toCell] = move;
      if (toCell !== finalCell) cells.push(toCell);
    }
  }
  return { startCell, finalCell, smallestRoll, rollCount, cells, destinations, arrivals };
}

/** `movePiece`, asked once for all the moves that land on the same cell. */
function rememberedMoves(board: Board, rules: MoveRules): (fromCell: number, roll: number) => number {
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
