import { existsSync, writeFileSync } from "node:fs";
import { drawBoard, type Theme } from "@ladders/drawing";
import { type Solution, solveBoard } from "@ladders/rules";
import { type Command, Option } from "commander";
import type { BoardOptions } from "../../board/board-options.js";
import { addBoardSource } from "../../board/board-options.js";
import { readBoard } from "../../board/read-input.js";
import { terminalBoard } from "../../board/terminal-board.js";
import type { BoardWithRules } from "../../board/validate-board.js";
import { fileProblem } from "../../read-file.js";
import { printLines } from "../../text.js";
import { UsageError } from "../../usage-error.js";
import { examples, solutionSummary, walkthrough } from "./output.js";

interface DrawOptions extends BoardOptions {
  /** A file, or true for stdout. */
  readonly svg?: string | true;
  readonly path?: boolean;
  readonly theme: Theme;
}

export function addDraw(board: Command): void {
  const command = board
    .command("draw")
    .description("draw the board in the terminal, or as SVG")
    .option("--svg [file]", "write SVG to this file, or to stdout")
    .option("--path", "mark the shortest game")
    .addOption(
      new Option("--theme <theme>", "the colours of the SVG").choices(["light", "dark"]).default("light"),
    );

  addBoardSource(command)
    .addHelpText("after", examples("draw game.txt", "draw board.json --path --svg board.svg"))
    .action(draw);
}

async function draw(files: readonly string[], options: DrawOptions): Promise<void> {
  const svgFile = options.svg === true || options.svg === "-" ? undefined : options.svg;
  if (svgFile !== undefined) protectOtherFiles(svgFile);

  const setup = await readBoard(files, options);
  const solution = options.path ? solveBoard(setup.board, setup.rules) : undefined;
  if (options.svg === undefined) return printLines(terminalDrawing(setup, solution));

  if (solution?.solvable === false)
    process.stderr.write("note: the board is unsolvable, so it has no path to mark\n");
  const route = solution && { path: solution.path, rules: setup.rules };
  const svg = drawBoard(setup.board, { theme: options.theme, route });
  if (svgFile === undefined) return printLines([svg]);

  try {
    writeFileSync(svgFile, `${svg}\n`);
  } catch (error) {
    throw new Error(`can't write ${svgFile}: ${fileProblem(error)}`);
  }
}

/** `draw --svg board.json` is an easy slip, and must not cost the board. */
function protectOtherFiles(svgFile: string): void {
  if (/\.svg$/i.test(svgFile) || !existsSync(svgFile)) return;
  throw new UsageError(
    `--svg would overwrite ${svgFile}; name a .svg file, or put the board's file before --svg`,
  );
}

function terminalDrawing(setup: BoardWithRules, solution: Solution | undefined): string[] {
  const pieces = solution?.path.map(({ toCell }) => ({ cell: toCell, mark: "●" }));
  const lines = terminalBoard(setup.board, { pieces, maxWidth: process.stdout.columns || undefined });

  return solution
    ? [...lines, "", ...solutionSummary(setup, solution), ...walkthrough(setup, solution)]
    : lines;
}
