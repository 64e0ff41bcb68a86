import { rollChances } from "../dice/roll-chances.js";
import { expectedPayout } from "../prize/expected-payout.js";
import { STANDARD_PRIZE_TABLE } from "../prize/prize.js";
import { finishProbabilities } from "./finish-probabilities.js";
import type { MoveGraph } from "./move-graph.js";
import { STANDARD_RULES } from "./move-rules.js";
import { shortestPath } from "./solve-board.js";

const MIN_SHORTEST_MOVES = 5;
const PLAYERS = 5;
const MIN_BUMPER_CENTS = 5000;
const MAX_BUMPER_CENTS = 7000;

const STANDARD_ROLL_CHANCES = /* @__PURE__ */ rollChances(STANDARD_RULES);

/**
 * Whether a board, under the standard rules, pays about as much as any other. Unbalanced boards differ
 * fiftyfold, so players would create games until they got a rich one.
 */
export function isBalanced(graph: MoveGraph): boolean {
  const shortestMoves = shortestPath(graph).length;
  if (shortestMoves < MIN_SHORTEST_MOVES) return false;

  const lastBumperMove = shortestMoves + STANDARD_PRIZE_TABLE.bumperCents.length - 1;
  const odds = {
    shortestMoves,
    finishProbabilities: finishProbabilities(graph, STANDARD_ROLL_CHANCES, lastBumperMove),
  };

  const { bumperCents } = expectedPayout(STANDARD_PRIZE_TABLE, odds, PLAYERS);
  return bumperCents >= MIN_BUMPER_CENTS && bumperCents <= MAX_BUMPER_CENTS;
}
