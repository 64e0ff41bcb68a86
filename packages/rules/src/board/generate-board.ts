// A seed and its options must give the same board in every release: nothing here, or in what this calls, may
// change which draw is taken.
import { expectedPayout } from "../prize/expected-payout.js";
import { STANDARD_PRIZE_TABLE } from "../prize/prize.js";
import { checkRange, invalidField } from "../refusal.js";
import {
  type Board,
  type BoardSpec,
  defaultJumpCount,
  isStandardSpec,
  MAX_SIZE,
  MIN_SIZE,
  STANDARD_SIZE,
} from "./board.js";
import { finishProbabilities } from "./game-length.js";
import { THIRD_THROW } from "./move.js";
import { type MoveGraph, moveGraph } from "./move-graph.js";
import {
  areStandardRules,
  checkMoveRules,
  largestRoll,
  MAX_THROWS,
  type MoveRules,
  STANDARD_RULES,
} from "./move-rules.js";
import { type Random, seededRandom } from "./seeded-random.js";
import { shortestPath } from "./shortest-path.js";
import { type Solution, solveGraph, unwinnableBecause } from "./solve-board.js";
import { drawTidyJumps } from "./tidy-jumps.js";

const MAX_BOARD_SEED_LENGTH = 128;

// About one standard draw in twelve is balanced, so the chance that a seed needs more is about 10^-18.
// A tidy one gets fewer draws, and one in eight of those is balanced, which comes to the same.
const MAX_DRAWS = 500;
// Larger boards and dice get fewer draws, so that no request holds up a server. Work is counted in moves searched.
const MAX_WORK = 1_000_000;
const WORK_TO_DRAW_A_CELL = 10;
const WORK_TO_REPEAT_A_THROW = 0.25;
const WORK_TO_PLACE_A_TIDY_JUMP = 100;

// What makes a standard board balanced.
const MIN_SHORTEST_MOVES = 5;
const PLAYERS = 5;
const MIN_BUMPER_CENTS = 5000;
const MAX_BUMPER_CENTS = 7000;

type FullSpec = { readonly [Field in Exclude<keyof BoardSpec, "tidy">]-?: number };

export interface GeneratedBoard {
  readonly board: Board;
  readonly solution: Solution;
}

/**
 * A valid, solvable board with no traps; with standard options, a balanced one.
 * Throws INVALID_REQUEST for options that are out of range or can't be met.
 */
export function generateBoard(seed: string, given: BoardSpec, rules: MoveRules): GeneratedBoard {
  const {
    size = STANDARD_SIZE,
    snakeCount = defaultJumpCount(size),
    ladderCount = defaultJumpCount(size),
    tidy = false,
  } = given;
  const spec = { size, snakeCount, ladderCount };
  checkOptions(seed, spec, rules);

  const random = seededRandom(seed);
  const mustBalance = isStandardSpec(spec) && areStandardRules(rules);
  // Several dice that must land exactly can't finish from the last few cells, so those get snakes first.
  const deadEnds = rules.overshoot === "stay" ? Math.min(rules.diceCount - 1, snakeCount) : 0;
  const draws = Math.min(MAX_DRAWS, Math.max(1, Math.floor(MAX_WORK / workPerDraw(spec, tidy, rules))));
  let hasFoundRoom = false;

  for (let draw = 0; draw < draws; draw++) {
    const board = tidy ? drawTidyJumps(random, spec, deadEnds) : drawJumps(random, spec, deadEnds);
    if (!board) continue;

    hasFoundRoom = true;
    const graph = moveGraph(board, rules);
    if (mustBalance && !isBalanced(graph)) continue;

    const solution = solveGraph(graph);
    if (!unwinnableBecause(solution)) return { board: withJumpsSorted(board), solution };
  }

  if (!hasFoundRoom) {
    throw invalidField(
      "spec.tidy",
      `found no room for ${snakeCount + ladderCount} jumps on ${size} cells; ask for fewer snakes and ladders, or for an untidy board`,
    );
  }
  throw invalidField(
    "spec",
    "gave no board that can always be finished; try another seed, number of snakes or move rules",
  );
}

/** Whether a valid board is like those of standard games, and so pays no more than they do. */
export function isStandardBoard(board: Board): boolean {
  const { size, startCell, snakes, ladders } = board;
  const spec = { size, snakeCount: snakes.length, ladderCount: ladders.length };
  return startCell === 0 && isStandardSpec(spec) && isBalanced(moveGraph(board, STANDARD_RULES));
}

function workPerDraw({ size, snakeCount, ladderCount }: FullSpec, tidy: boolean, rules: MoveRules): number {
  const throwsPerMove = rules.thirdInARow ? THIRD_THROW + 1 : MAX_THROWS;
  const repeatingRolls = rules.diceCount === 1 ? 1 : rules.diceFaces;
  const workToRepeat = rules.rollAgain ? throwsPerMove * repeatingRolls * WORK_TO_REPEAT_A_THROW : 0;
  const workToTidy = tidy ? (snakeCount + ladderCount) * WORK_TO_PLACE_A_TIDY_JUMP : 0;
  return size * (WORK_TO_DRAW_A_CELL + largestRoll(rules) + workToRepeat) + workToTidy;
}

function checkOptions(seed: string, { size, snakeCount, ladderCount }: FullSpec, rules: MoveRules): void {
  checkMoveRules(rules);
  if ([...seed].length > MAX_BOARD_SEED_LENGTH) {
    throw invalidField("spec.seed", `must have at most ${MAX_BOARD_SEED_LENGTH} characters`, {
      max: `${MAX_BOARD_SEED_LENGTH}`,
    });
  }

  // Every end takes a cell, and no snake touches the final one.
  checkRange("spec.size", size, MIN_SIZE, MAX_SIZE);
  checkRange("spec.snake_count", snakeCount, 0, Math.floor((size - 1) / 2));
  checkRange("spec.ladder_count", ladderCount, 0, Math.floor(size / 2) - snakeCount);

  if (rules.overshoot === "bounce" && largestRoll(rules) > size) {
    throw invalidField(
      "rules.overshoot",
      `can't be BOUNCE where the largest roll, ${largestRoll(rules)}, exceeds the size, ${size}`,
    );
  }
}

/** A valid board whose jumps all have cells of their own. There must be room for them. */
function drawJumps(random: Random, { size, snakeCount, ladderCount }: FullSpec, deadEnds: number): Board {
  const freeCells: number[] = [];
  for (let cell = 1; cell < size - deadEnds; cell++) freeCells.push(cell);

  const takeCell = () => {
    const index = random(freeCells.length);
    const cell = freeCells[index] ?? 0;
    freeCells[index] = freeCells.at(-1) ?? 0;
    freeCells.pop();
    return cell;
  };

  const snakes = [];
  for (let index = 0; index < snakeCount; index++) {
    const one = index < deadEnds ? size - 1 - index : takeCell();
    const other = takeCell();
    snakes.push({ head: Math.max(one, other), tail: Math.min(one, other) });
  }

  // Only a ladder may touch the final cell.
  freeCells.push(size);

  const ladders = [];
  for (let index = 0; index < ladderCount; index++) {
    const one = takeCell();
    const other = takeCell();
    ladders.push({ bottom: Math.min(one, other), top: Math.max(one, other) });
  }
  return { size, startCell: 0, snakes, ladders };
}

/**
 * Whether a board, under the standard rules, pays about as much as any other. Unbalanced boards differ
 * fiftyfold, so players would create games until they got a rich one.
 */
function isBalanced(graph: MoveGraph): boolean {
  const shortestMoves = shortestPath(graph).length;
  if (shortestMoves < MIN_SHORTEST_MOVES) return false;

  const lastBumperMove = shortestMoves + STANDARD_PRIZE_TABLE.bumperCents.length - 1;
  const odds = {
    shortestMoves,
    finishProbabilities: finishProbabilities(graph, lastBumperMove),
  };

  const { bumperCents } = expectedPayout(STANDARD_PRIZE_TABLE, odds, PLAYERS);
  return bumperCents >= MIN_BUMPER_CENTS && bumperCents <= MAX_BUMPER_CENTS;
}

function withJumpsSorted(board: Board): Board {
  return {
    ...board,
    snakes: board.snakes.toSorted((one, other) => one.head - other.head),
    ladders: board.ladders.toSorted((one, other) => one.bottom - other.bottom),
  };
}
