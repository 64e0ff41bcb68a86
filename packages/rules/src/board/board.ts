export interface Snake {
  readonly head: number;
  readonly tail: number;
}

export interface Ladder {
  readonly bottom: number;
  readonly top: number;
}

/** A snake or a ladder. */
export interface Jump {
  readonly fromCell: number;
  readonly toCell: number;
}

export interface Board {
  /** Cells run from 1 to this, the final cell. */
  readonly size: number;
  /** 0 is off the board. */
  readonly startCell: number;
  readonly snakes: readonly Snake[];
  readonly ladders: readonly Ladder[];
}

/** What to generate. Whatever is left out is standard. */
export interface BoardSpec {
  readonly size?: number | undefined;
  readonly snakeCount?: number | undefined;
  readonly ladderCount?: number | undefined;
  /** Whether to keep the jumps out of each other's way, so that the board is easy to read. Default: false. */
  readonly tidy?: boolean | undefined;
}

export const STANDARD_SIZE = 100;
export const MIN_SIZE = 2;
export const MAX_SIZE = 10_000;

/** 8 snakes, and as many ladders, per 100 cells. */
export function defaultJumpCount(size: number): number {
  return Math.floor((size * 8) / 100);
}

/** Tidy or not, since both kinds are balanced alike. */
export function isStandardSpec({ size = STANDARD_SIZE, snakeCount, ladderCount }: BoardSpec): boolean {
  const standardCount = defaultJumpCount(STANDARD_SIZE);
  return (
    size === STANDARD_SIZE &&
    [snakeCount, ladderCount].every((count) => (count ?? standardCount) === standardCount)
  );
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
