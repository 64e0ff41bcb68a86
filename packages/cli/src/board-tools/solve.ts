import { solveBoard } from "@ladders/rules";
import { printJson, type ReportOptions } from "./json-output.js";
import { readBoard } from "./read-board.js";
import { printLines, solutionSummary, walkthrough } from "./solution-report.js";

export async function solve(file: string | undefined, options: ReportOptions): Promise<void> {
  const ruled = await readBoard(file, options);
  const solution = solveBoard(ruled.board, ruled.rules);

  if (options.json) printJson(ruled, { solution });
  else printLines([...solutionSummary(ruled, solution), ...walkthrough(ruled, solution)]);
}
