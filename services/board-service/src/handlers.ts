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
import { checkAnalyzable, generateBoard, solveBoard } from "@ladders/rules";
import type { Handlers } from "@ladders/service-kit";
import type { AnalysisQueue } from "./analysis-queue.js";

const RANDOM_SEED_BYTES = 16;

export function boardHandlers(analyses: AnalysisQueue): Handlers<proto.BoardServiceDefinition> {
  return {
    async generateBoard(request) {
      const { spec } = request;
      const rules = rulesFromProto(request.rules);
      const seed = spec?.seed || randomBytes(RANDOM_SEED_BYTES).toString("hex");
      const { board, solution } = generateBoard(seed, boardSpecFromProto(spec), rules);
      return {
        board: boardToProto(board),
        solution: solutionToProto(solution),
        seed,
        rules: rulesToProto(rules),
      };
    },

    async solveBoard(request) {
      const rules = rulesFromProto(request.rules);
      const solution = solveBoard(boardFromProto(request.board), rules);
      return { solution: solutionToProto(solution), rules: rulesToProto(rules) };
    },

    async analyzeBoard(request, call) {
      const board = boardFromProto(request.board);
      const rules = rulesFromProto(request.rules);
      checkAnalyzable(board, rules);

      const { solution, length } = await analyses.analyze({ board, rules }, call);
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
