import { rulesOf } from "../board-input/check-input.js";
import type { Input } from "../board-input/input.js";
import { randomBoard } from "../random-board.js";
import { terminalBoard } from "../terminal-board.js";
import type { PlayOptions } from "./play.js";
import type { WinnableBoard } from "./winnable-board.js";

/** Tells the players on stderr which board it is, since stdout holds only the moves. */
export function generatedBoard(
  input: Input | undefined,
  options: PlayOptions,
): WinnableBoard & { seed: string } {
  const rules = rulesOf(options, input?.rules);
  const { board, solution, seed } = randomBoard(options.seed, { size: options.size ?? input?.size }, rules);

  const lines = process.stderr.isTTY
    ? terminalBoard(board, { maxWidth: process.stderr.columns || undefined })
    : [];
  if (input?.snakes.length || input?.ladders.length)
    lines.push("note: --random-board replaces the input's board");
  if (!options.seed) lines.push(`note: --seed ${seed} repeats this game`);
  for (const line of lines) process.stderr.write(`${line}\n`);

  return { board, rules, shortestMoves: solution.shortestMoves, seed };
}
