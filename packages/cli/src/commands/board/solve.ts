import { solveBoard } from "@ladders/rules";
import type { Command } from "commander";
import { addBoardSource } from "../../board/board-options.js";
import { readBoard } from "../../board/read-input.js";
import { printLines } from "../../text.js";
import {
  examples,
  JSON_HELP,
  printJson,
  type ReportOptions,
  solutionSummary,
  walkthrough,
} from "./output.js";

export function addSolve(board: Command): void {
  const command = board
    .command("solve")
    .description("walk through the shortest game, and list any traps")
    .option("--json", JSON_HELP);

  addBoardSource(command)
    .addHelpText("after", examples("solve snakes.txt ladders.txt", "solve board.json --dice 2 --json"))
    .action(solve);
}

async function solve(files: readonly string[], options: ReportOptions): Promise<void> {
  const setup = await readBoard(files, options);
  const solution = solveBoard(setup.board, setup.rules);

  if (options.json) printJson(setup, { solution });
  else printLines([...solutionSummary(setup, solution), ...walkthrough(setup, solution)]);
}
