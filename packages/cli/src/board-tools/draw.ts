import { existsSync, writeFileSync } from "node:fs";
import { drawBoard, type Theme } from "@ladders/drawing";
import { type Solution, solveBoard } from "@ladders/rules";
import type { RuledBoard } from "../board-input/check-input.js";
import { fileFault } from "../board-input/read-input.js";
import type { BoardOptions } from "../commands/board-options.js";
import { terminalBoard } from "../terminal-board.js";
import { UsageError } from "../usage-error.js";
import { readBoard } from "./read-board.js";
import { printLines, solutionSummary, walkthrough } from "./solution-report.js";

export interface DrawOptions extends BoardOptions {
  /** A file, or true for stdout. */
  readonly svg?: string | true;
  readonly path?: boolean;
  readonly theme: Theme;
}

export async function draw(file: string | undefined, options: DrawOptions): Promise<void> {
  const svgFile = options.svg === true || options.svg === "-" ? undefined : options.svg;
  if (svgFile !== undefined) protectOtherFiles(svgFile);

  const ruled = await readBoard(file, options);
  const solution = options.path ? solveBoard(ruled.board, ruled.rules) : undefined;
  if (options.svg === undefined) return printLines(terminalDrawing(ruled, solution));

  if (solution?.solvable === false)
    process.stderr.write("note: the board is unsolvable, so it has no path to mark\n");
  const route = solution && { path: solution.path, rules: ruled.rules };
  const svg = drawBoard(ruled.board, { theme: options.theme, route });
  if (svgFile === undefined) return printLines([svg]);

  try {
    writeFileSync(svgFile, `${svg}\n`);
  } catch (error) {
    throw new Error(`can't write ${svgFile}: ${fileFault(error)}`);
  }
}

/** `draw --svg board.json` is an easy slip, and must not cost the board. */
function protectOtherFiles(svgFile: string): void {
  if (/\.svg$/i.test(svgFile) || !existsSync(svgFile)) return;
  throw new UsageError(
    `--svg would overwrite ${svgFile}; name a .svg file, or put the board's file before --svg`,
  );
}

function terminalDrawing(ruled: RuledBoard, solution: Solution | undefined): string[] {
  const pieces = solution?.path.map(({ toCell }) => ({ cell: toCell, mark: "●" }));
  const lines = terminalBoard(ruled.board, { pieces, maxWidth: process.stdout.columns || undefined });

  return solution
    ? [...lines, "", ...solutionSummary(ruled, solution), ...walkthrough(ruled, solution)]
    : lines;
}
