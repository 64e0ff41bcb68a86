import { MAX_SIZE } from "@ladders/rules";
import type { Command } from "commander";
import { addBoardOptions, type BoardOptions, rulesOf, tidyOption } from "../../board/board-options.js";
import { randomBoard } from "../../board/random-board.js";
import { wholeNumber } from "../../options.js";
import { examples, printJson } from "./output.js";

interface GenerateOptions extends BoardOptions {
  readonly seed?: string;
  readonly snakes?: number;
  readonly ladders?: number;
  readonly tidy?: boolean;
}

export function addGenerate(board: Command): void {
  const command = board
    .command("generate")
    .description("print a random, winnable board as JSON")
    .option("--seed <text>", "the same seed and options give the same board (default: a random one)")
    .option("--snakes <count>", "how many snakes (default: 8 per 100 cells)", wholeNumber(0, MAX_SIZE / 2))
    .option("--ladders <count>", "how many ladders (default: 8 per 100 cells)", wholeNumber(0, MAX_SIZE / 2))
    .addOption(tidyOption())
    .option("--json", "accepted like the other tools' flag; the output is always JSON");

  addBoardOptions(command)
    .addHelpText(
      "after",
      examples("generate --seed friday > board.json", "generate --size 400 | ladders board solve"),
    )
    .action(generate);
}

function generate(options: GenerateOptions): void {
  const rules = rulesOf(options);
  const spec = {
    size: options.size,
    snakeCount: options.snakes,
    ladderCount: options.ladders,
    tidy: options.tidy,
  };

  const { board, solution, seed } = randomBoard(options.seed, spec, rules);
  printJson({ board, rules }, { solution, seed });
}
