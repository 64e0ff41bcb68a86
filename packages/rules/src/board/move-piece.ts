import type { Board } from "./board.js";
import type { MoveRules } from "./move-rules.js";

export interface Jump {
  readonly fromCell: number;
  readonly toCell: number;
}

export interface Landing {
  /** Where the roll led, before any jump. */
  readonly landedCell: number;
  readonly toCell: number;
  readonly jumps: readonly Jump[];
}

/** Where a roll takes a piece. Games, the solver and the analysis all move by this. The board must be valid. */
export function movePiece(board: Board, rules: MoveRules, fromCell: number, roll: number): Landing {
  const excess = fromCell + roll - board.size;
  if (excess <= 0) return land(board, rules, fromCell + roll);

  switch (rules.overshoot) {
    case "stay":
      return { landedCell: fromCell, toCell: fromCell, jumps: [] };
    case "bounce":
      return land(board, rules, board.size - excess);
    case "win":
      return land(board, rules, board.size);
  }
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

const jumpEndsByBoard = new WeakMap<Board, ReadonlyMap<number, number>>();

/** Where the jump from each cell ends. Built once per board, so that a move takes constant time. */
export function jumpEnds(board: Board): ReadonlyMap<number, number> {
  let ends = jumpEndsByBoard.get(board);
  if (!ends) {
    ends = new Map([
      ...board.snakes.map(({ head, tail }) => [head, tail] as const),
      ...board.ladders.map(({ bottom, top }) => [bottom, top] as const),
    ]);
    jumpEndsByBoard.set(board, ends);
  }
  return ends;
}

/** Whether a roll would pass the final cell under rules that then leave the piece where it is. */
export function isBlockedByOvershoot(
  board: Board,
  rules: MoveRules,
  { fromCell, roll }: { readonly fromCell: number; readonly roll: number },
): boolean {
  return rules.overshoot === "stay" && fromCell + roll > board.size;
}
