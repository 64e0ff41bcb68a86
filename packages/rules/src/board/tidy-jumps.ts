// Places jumps one at a time, each where it is clear of those before it. A seed must give the same board in every
// release, so this works in whole numbers, and none of its constants may change.
import type { Board } from "./board.js";
import { boardGrid, cellAt, type Grid, type GridPosition, gridPosition } from "./grid.js";
import type { Random } from "./seeded-random.js";

const CROSSINGS_PER_100_CELLS = 4;
const MAX_ROWS_SPANNED = 6;
const MAX_COLUMNS_SPANNED = 4;
// A jump that finds no room gets shorter, but only after several tries, or nearly all would be short.
const TRIES_PER_HEIGHT = 6;
const TRIES_PER_JUMP = 1000;

// How far a drawn jump reaches from the line between its cells, in hundredths of a cell. A snake sways.
const REACH = { snake: 42, ladder: 22 };

type Kind = keyof typeof REACH;

interface Segment {
  readonly kind: Kind;
  readonly upper: GridPosition;
  readonly lower: GridPosition;
  readonly upperCell: number;
  readonly lowerCell: number;
  /** The columns that it spans. */
  readonly left: number;
  readonly right: number;
}

interface TidySpec {
  readonly size: number;
  readonly snakeCount: number;
  readonly ladderCount: number;
}

/**
 * A valid board on which only a snake and a ladder cross, and seldom; no end lies under another jump; and no jump
 * runs along a row. The last `deadEnds` cells before the final one get snakes. Undefined if a jump found no room.
 */
export function drawTidyJumps(random: Random, spec: TidySpec, deadEnds: number): Board | undefined {
  const { size } = spec;
  const grid = boardGrid(size);
  // By the row of the upper end, so that a jump is compared only with those near it.
  const placed = Array.from({ length: grid.rows }, (): Segment[] => []);
  let crossingsLeft = Math.floor((size * CROSSINGS_PER_100_CELLS) / 100);

  function place(kind: Kind, givenUpperCell: number | undefined): boolean {
    if (grid.rows === 1) return false;

    // Only a ladder may touch the final cell.
    const lastCell = kind === "ladder" ? size : size - 1;
    let height = 1 + random(Math.min(MAX_ROWS_SPANNED, grid.rows - 1));

    for (let tries = 1; tries <= TRIES_PER_JUMP; tries++) {
      if (tries % TRIES_PER_HEIGHT === 0 && height > 1) height--;

      const firstCell = height * grid.columns + 1;
      if (firstCell > lastCell) continue;

      const upperCell = givenUpperCell ?? firstCell + random(lastCell - firstCell + 1);
      // Snakes on neighbouring cells leave each other room if they hang straight down.
      const hangsStraight = givenUpperCell !== undefined && tries === 1;
      const maxSlant = hangsStraight ? 0 : Math.min(MAX_COLUMNS_SPANNED, height + 1);
      const slant = random(2 * maxSlant + 1) - maxSlant;

      const segment = segmentFrom(grid, kind, upperCell, height, slant);
      const crossings = segment ? countCrossings(segment, placed) : CLASH;
      if (!segment || crossings > crossingsLeft) continue;

      crossingsLeft -= crossings;
      placed[segment.upper.row]?.push(segment);
      return true;
    }
    return false;
  }

  for (let index = 0; index < deadEnds; index++) {
    if (!place("snake", size - 1 - index)) return undefined;
  }
  // In turns, so that neither kind takes all the room for long jumps.
  for (let index = 0; index < Math.max(spec.snakeCount, spec.ladderCount); index++) {
    if (index < spec.ladderCount && !place("ladder", undefined)) return undefined;
    if (index < spec.snakeCount - deadEnds && !place("snake", undefined)) return undefined;
  }

  const segments = placed.flat();
  const all = (kind: Kind) => segments.filter((segment) => segment.kind === kind);
  return {
    size,
    startCell: 0,
    snakes: all("snake").map(({ upperCell, lowerCell }) => ({ head: upperCell, tail: lowerCell })),
    ladders: all("ladder").map(({ upperCell, lowerCell }) => ({ bottom: lowerCell, top: upperCell })),
  };
}

/** Down from a cell by `height` rows, and right by `slant` columns. Undefined if that leaves the board. */
function segmentFrom(
  grid: Grid,
  kind: Kind,
  upperCell: number,
  height: number,
  slant: number,
): Segment | undefined {
  const upper = gridPosition(grid, upperCell);
  const lower = { column: upper.column + slant, row: upper.row + height };

  // At the end of a row, the cell above is the next one: a jump to it is no jump.
  const lowerCell = cellAt(grid, lower);
  if (lowerCell === undefined || upperCell - lowerCell === 1) return undefined;

  const left = Math.min(upper.column, lower.column);
  return { kind, upper, lower, upperCell, lowerCell, left, right: left + Math.abs(slant) };
}

const CLASH = Number.POSITIVE_INFINITY;

/** How many of those placed a jump crosses; CLASH if it meets one in any but a tidy way. */
function countCrossings(one: Segment, placed: readonly (readonly Segment[])[]): number {
  let crossings = 0;
  for (let row = one.lower.row; row >= Math.max(0, one.upper.row - MAX_ROWS_SPANNED); row--) {
    for (const other of placed[row] ?? []) {
      crossings += crossingsOf(one, other);
      if (crossings === CLASH) return CLASH;
    }
  }
  return crossings;
}

function crossingsOf(one: Segment, other: Segment): number {
  if (liesApart(one, other) || liesApart(other, one)) return 0;

  const gap = REACH[one.kind] + REACH[other.kind];
  if (hasEndNear(one, other, gap) || hasEndNear(other, one, gap)) return CLASH;
  if (!straddles(one, other) || !straddles(other, one)) return 0;
  return one.kind !== other.kind && meetsSteeply(one, other) ? 1 : CLASH;
}

/** Whether one jump is wholly above the other, or wholly to its left. */
function liesApart(one: Segment, other: Segment): boolean {
  return one.right < other.left || one.lower.row < other.upper.row;
}

function hasEndNear(one: Segment, other: Segment, gap: number): boolean {
  return isNear(one.upper, other, gap) || isNear(one.lower, other, gap);
}

/** For a gap of less than a cell, so that a point beyond the segment's ends is never near it. */
function isNear(point: GridPosition, { upper, lower }: Segment, gap: number): boolean {
  const lengthSquared = dot(upper, lower, upper, lower);
  const along = dot(upper, lower, upper, point);
  const aside = 100 * cross(upper, lower, upper, point);
  return along >= 0 && along <= lengthSquared && aside * aside < gap * gap * lengthSquared;
}

/** Whether the ends of one jump lie on either side of the other's line. */
function straddles(one: Segment, { upper, lower }: Segment): boolean {
  return cross(upper, lower, upper, one.upper) * cross(upper, lower, upper, one.lower) < 0;
}

/** At less than 45 degrees, a snake could wind over a ladder several times. */
function meetsSteeply({ upper, lower }: Segment, other: Segment): boolean {
  return (
    Math.abs(cross(upper, lower, other.upper, other.lower)) >=
    Math.abs(dot(upper, lower, other.upper, other.lower))
  );
}

/** Of the vectors from a to b and from c to d. */
function dot(a: GridPosition, b: GridPosition, c: GridPosition, d: GridPosition): number {
  return (b.column - a.column) * (d.column - c.column) + (b.row - a.row) * (d.row - c.row);
}

/** Of the vectors from a to b and from c to d. */
function cross(a: GridPosition, b: GridPosition, c: GridPosition, d: GridPosition): number {
  return (b.column - a.column) * (d.row - c.row) - (b.row - a.row) * (d.column - c.column);
}
