import { rulesOf } from "../board-input/check-input.js";
import type { BoardOptions } from "../commands/board-options.js";
import { randomBoard } from "../random-board.js";
import { printJson } from "./json-output.js";

export interface GenerateOptions extends BoardOptions {
  readonly seed?: string;
  readonly snakes?: number;
  readonly ladders?: number;
}

export function generate(options: GenerateOptions): void {
  const rules = rulesOf(options);
  const spec = { size: options.size, snakeCount: options.snakes, ladderCount: options.ladders };

  const { board, solution, seed } = randomBoard(options.seed, spec, rules);
  printJson({ board, rules }, { solution, seed });
}
