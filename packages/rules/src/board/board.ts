export interface Snake {
  readonly head: number;
  readonly tail: number;
}

export interface Ladder {
  readonly bottom: number;
  readonly top: number;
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
}

export const STANDARD_SIZE = 100;
export const MIN_SIZE = 2;
export const MAX_SIZE = 10_000;

/** 8 snakes, and as many ladders, per 100 cells. */
export function defaultJumpCount(size: number): number {
  return Math.floor((size * 8) / 100);
}

export function isStandardSpec({ size = STANDARD_SIZE, snakeCount, ladderCount }: BoardSpec): boolean {
  const standardCount = defaultJumpCount(STANDARD_SIZE);
  return (
    size === STANDARD_SIZE &&
    [snakeCount, ladderCount].every((count) => (count ?? standardCount) === standardCount)
  );
}
