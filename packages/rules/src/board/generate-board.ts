// A seed and its options must give the same board in every release: nothing here, or in what this calls, may
// change which draw is taken.
import { RuleError } from "../refusal.js";
import { isBalanced } from "./balance.js";
import {
  type Board,
  type BoardSpec,
  defaultJumpCount,
  isStandardSpec,
  MAX_SIZE,
  MIN_SIZE,
  STANDARD_SIZE,
} from "./board.js";
import { checkMoveRules } from "./check-board.js";
import { drawJumps, type FullSpec } from "./draw-jumps.js";
import { moveGraph } from "./move-graph.js";
import { areStandardRules, largestRoll, type MoveRules } from "./move-rules.js";
import { checkField } from "./range.js";
import { seededRandom } from "./seeded-random.js";
import { type Solution, unwinnableBecause } from "./solution.js";
import { solveGraph } from "./solve-board.js";

const MAX_BOARD_SEED_LENGTH = 128;

// About one standard draw in twelve is balanced, so the chance that a seed needs more is about 10^-18.
const MAX_DRAWS = 500;
// Larger boards and dice get fewer draws, so that no request holds up a server. Work is counted in moves searched.
const MAX_WORK = 1_000_000;
const WORK_TO_DRAW_A_CELL = 10;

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
  } = given;
  const spec = { size, snakeCount, ladderCount };
  checkOptions(seed, spec, rules);

  const random = seededRandom(seed);
  const mustBalance = isStandardSpec(spec) && areStandardRules(rules);
  const workPerDraw = size * (WORK_TO_DRAW_A_CELL + largestRoll(rules));
  const draws = Math.min(MAX_DRAWS, Math.floor(MAX_WORK / workPerDraw));

  for (let draw = 0; draw < draws; draw++) {
    const board = drawJumps(random, spec, rules);
    const graph = moveGraph(board, rules);
    if (mustBalance && !isBalanced(graph)) continue;

    const solution = solveGraph(graph);
    if (!unwinnableBecause(solution)) return { board: withJumpsSorted(board), solution };
  }

  throw new RuleError(
    "INVALID_REQUEST",
    "spec gave no board that can always be finished; try another seed, snake_count or move rules",
  );
}

function checkOptions(seed: string, { size, snakeCount, ladderCount }: FullSpec, rules: MoveRules): void {
  checkMoveRules(rules);
  if ([...seed].length > MAX_BOARD_SEED_LENGTH) {
    throw new RuleError("INVALID_REQUEST", `spec.seed must have at most ${MAX_BOARD_SEED_LENGTH} characters`);
  }

  // Every end takes a cell, and no snake touches the final one.
  checkField("spec.size", size, MIN_SIZE, MAX_SIZE);
  checkField("spec.snake_count", snakeCount, 0, Math.floor((size - 1) / 2));
  checkField("spec.ladder_count", ladderCount, 0, Math.floor(size / 2) - snakeCount);

  if (rules.overshoot === "bounce" && largestRoll(rules) > size) {
    throw new RuleError(
      "INVALID_REQUEST",
      `rules.overshoot can't be BOUNCE where the largest roll, ${largestRoll(rules)}, exceeds the size, ${size}`,
    );
  }
}

function withJumpsSorted(board: Board): Board {
  return {
    ...board,
    snakes: board.snakes.toSorted((one, other) => one.head - other.head),
    ladders: board.ladders.toSorted((one, other) => one.bottom - other.bottom),
  };
}
