import type { Command } from "commander";
import { addAnalyze } from "./analyze.js";
import { addDraw } from "./draw.js";
import { addGenerate } from "./generate.js";
import { examples } from "./output.js";
import { addSolve } from "./solve.js";

export function define(board: Command): void {
  board.addHelpText("after", examples("generate | ladders board draw", "analyze game.txt"));

  addGenerate(board);
  addSolve(board);
  addAnalyze(board);
  addDraw(board);
}
