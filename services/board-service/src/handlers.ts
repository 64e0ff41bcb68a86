import { randomBytes } from "node:crypto";
import {
  boardFromProto,
  boardSpecFromProto,
  boardToProto,
  type proto,
  rulesFromProto,
  rulesToProto,
  solutionToProto,
} from "@ladders/contracts";
import {
  areStandardRules,
  type Board,
  checkAnalyzable,
  generateBoard,
  invalidField,
  isStandardSpec,
  largestRoll,
  MAX_THROWS,
  type MoveRules,
  STANDARD_RULES,
  solveBoard,
} from "@ladders/rules";
import type { Handlers } from "@ladders/service-kit";
import type { WorkQueue } from "./work-queue.js";

const RANDOM_SEED_BYTES = 16;
const MAX_STANDARD_BOARDS = 8;
// About the work of drawing a standard board.
const MAX_THROWS_SEARCHED_AT_ONCE = 60_000;

/** No call needs a token, so only work that is sure to be quick is done on this thread. */
export function boardHandlers(
  analyses: WorkQueue,
  customBoards: WorkQueue,
): Handlers<proto.BoardServiceDefinition> {
  return {
    async generateBoard(request, call) {
      const spec = boardSpecFromProto(request.spec);
      const rules = rulesFromProto(request.rules);
      const seed = request.spec?.seed || randomSeed();
      const { board, solution } =
        isStandardSpec(spec) && areStandardRules(rules)
          ? generateBoard(seed, spec, rules)
          : await customBoards.run(call, "generateBoard", seed, spec, rules);
      return {
        board: boardToProto(board),
        solution: solutionToProto(solution),
        seed,
        rules: rulesToProto(rules),
      };
    },

    async generateStandardBoards({ count }) {
      if (count < 1 || count > MAX_STANDARD_BOARDS)
        throw invalidField("count", `must be from 1 to ${MAX_STANDARD_BOARDS}`);

      const boards = Array.from({ length: count }, () =>
        generateBoard(randomSeed(), { tidy: true }, STANDARD_RULES),
      );
      return {
        boards: boards.map(({ board, solution }) => ({
          board: boardToProto(board),
          shortestMoves: solution.shortestMoves,
        })),
      };
    },

    async solveBoard(request, call) {
      const rules = rulesFromProto(request.rules);
      const board = boardFromProto(request.board);
      const solution = isQuickToSolve(board, rules)
        ? solveBoard(board, rules)
        : await customBoards.run(call, "solveBoard", board, rules);
      return { solution: solutionToProto(solution), rules: rulesToProto(rules) };
    },

    async analyzeBoard(request, call) {
      const board = boardFromProto(request.board);
      const rules = rulesFromProto(request.rules);
      checkAnalyzable(board, rules);

      const { solution, length } = await analyses.run(call, "analyzeBoard", board, rules);
      return {
        solution: solutionToProto(solution),
        expectedMoves: length?.expectedMoves ?? 0,
        medianMoves: length?.medianMoves ?? 0,
        modeMoves: length?.modeMoves ?? 0,
        finishProbabilities: [...(length?.finishProbabilities ?? [])],
      };
    },
  };
}

function randomSeed(): string {
  return randomBytes(RANDOM_SEED_BYTES).toString("hex");
}

function isQuickToSolve({ size }: Board, rules: MoveRules): boolean {
  const throwsPerMove = rules.rollAgain ? MAX_THROWS : 1;
  return size * largestRoll(rules) * throwsPerMove <= MAX_THROWS_SEARCHED_AT_ONCE;
}
