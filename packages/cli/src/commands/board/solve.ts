import { solveBoard } from "@ladders/rules";
import type { Command } from "commander";
import { addBoardOptions } from "../../board/board-options.js";
import { readBoard } from "../../board/read-input.js";
import { printLines } from "../../text.js";
import {
  examples,
  FILE_HELP,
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
    .argument("[file]", FILE_HELP)
    .option("--json", JSON_HELP);

  addBoardOptions(command)
    .addHelpText("after", examples("solve game.txt", "solve board.json --dice 2 --json"))
    .action(solve);
}

async function solve(file: string | undefined, options: ReportOptions): Promise<void> {
  const setup = await readBoard(file, options);
  const solution = solveBoard(setup.board, setup.rules);

  if (options.json) printJson(setup, { solution });
  else printLines([...solutionSummary(setup, solution), ...walkthrough(setup, solution)]);
}
