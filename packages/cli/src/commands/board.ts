import { MAX_SIZE } from "@ladders/rules";
import { type Command, Option } from "commander";
import type { DrawOptions } from "../board-tools/draw.js";
import type { GenerateOptions } from "../board-tools/generate.js";
import type { ReportOptions } from "../board-tools/json-output.js";
import { addBoardOptions, wholeNumber } from "./board-options.js";

const FILE = "the board, as JSON or in the text form of `ladders play` (default: stdin)";
const JSON_REPORT = "print JSON, which the other board tools can read";

export function addBoardCommand(program: Command): void {
  const board = program
    .command("board")
    .description("generate, solve, analyse or draw a board, with no server")
    .addHelpText("after", examples("generate | ladders board draw", "analyze game.txt"));

  addGenerate(board);
  addSolve(board);
  addAnalyze(board);
  addDraw(board);
}

function addGenerate(board: Command): void {
  const command = board
    .command("generate")
    .description("print a random, winnable board as JSON")
    .option("--seed <text>", "the same seed and options give the same board (default: a random one)")
    .option("--snakes <count>", "how many snakes (default: 8 per 100 cells)", wholeNumber(0, MAX_SIZE / 2))
    .option("--ladders <count>", "how many ladders (default: 8 per 100 cells)", wholeNumber(0, MAX_SIZE / 2))
    .option("--json", "accepted like the other tools' flag; the output is always JSON");

  addBoardOptions(command)
    .addHelpText(
      "after",
      examples("generate --seed friday > board.json", "generate --size 400 | ladders board solve"),
    )
    .action(async (options: GenerateOptions) => {
      const { generate } = await import("../board-tools/generate.js");
      generate(options);
    });
}

function addSolve(board: Command): void {
  const command = board
    .command("solve")
    .description("walk through the shortest game, and list any traps")
    .argument("[file]", FILE)
    .option("--json", JSON_REPORT);

  addBoardOptions(command)
    .addHelpText("after", examples("solve game.txt", "solve board.json --dice 2 --json"))
    .action(async (file: string | undefined, options: ReportOptions) => {
      const { solve } = await import("../board-tools/solve.js");
      await solve(file, options);
    });
}

function addAnalyze(board: Command): void {
  const command = board
    .command("analyze")
    .description("compute exactly how long games last and what they pay")
    .argument("[file]", FILE)
    .option("--json", JSON_REPORT);

  addBoardOptions(command)
    .addHelpText("after", examples("analyze game.txt", "analyze board.json --overshoot bounce --json"))
    .action(async (file: string | undefined, options: ReportOptions) => {
      const { analyze } = await import("../board-tools/analyze.js");
      await analyze(file, options);
    });
}

function addDraw(board: Command): void {
  const command = board
    .command("draw")
    .description("draw the board in the terminal, or as SVG")
    .argument("[file]", FILE)
    .option("--svg [file]", "write SVG to this file, or to stdout")
    .option("--path", "mark the shortest game")
    .addOption(
      new Option("--theme <theme>", "the colours of the SVG").choices(["light", "dark"]).default("light"),
    );

  addBoardOptions(command)
    .addHelpText("after", examples("draw game.txt", "draw board.json --path --svg board.svg"))
    .action(async (file: string | undefined, options: DrawOptions) => {
      const { draw } = await import("../board-tools/draw.js");
      await draw(file, options);
    });
}

function examples(...commands: readonly string[]): string {
  return `\nExamples:\n${commands.map((command) => `  ladders board ${command}`).join("\n")}`;
}
