// What the board tools print alike: their help, JSON, and the shortest game.

import { movePiece, type PathStep, type Solution } from "@ladders/rules";
import type { BoardOptions } from "../../board/board-options.js";
import type { BoardWithRules } from "../../board/validate-board.js";
import { plural } from "../../text.js";

export const FILE_HELP = "the board, as JSON or in the text form of `ladders play` (default: stdin)";
export const JSON_HELP = "print JSON, which the other board tools can read";

const TRAPS_NAMED = 30;

export interface ReportOptions extends BoardOptions {
  readonly json?: boolean;
}

export function examples(...commands: readonly string[]): string {
  return `\nExamples:\n${commands.map((command) => `  ladders board ${command}`).join("\n")}`;
}

/** Prints results beside their board and rules, in the API's JSON form, so that the next tool can read them. */
export function printJson({ board, rules }: BoardWithRules, results: object): void {
  const apiRules = { ...rules, overshoot: `OVERSHOOT_${rules.overshoot.toUpperCase()}` };
  const json = JSON.stringify({ board, rules: apiRules, ...results }, spellInfinity);
  process.stdout.write(`${json}\n`);
}

/** JSON has no number for it, so the API writes it as text. */
function spellInfinity(_key: string, value: unknown): unknown {
  return value === Number.POSITIVE_INFINITY ? "Infinity" : value;
}

/** Whether the board can be won, in how few moves, and where a piece can get stuck. */
export function solutionSummary(
  { board }: BoardWithRules,
  { solvable, shortestMoves, trapCells }: Solution,
): string[] {
  if (!solvable) return [`Unsolvable: no sequence of rolls reaches cell ${board.size}.`];

  const shortest = `The shortest game takes ${plural(shortestMoves, "move")}.`;
  if (trapCells.length === 0) return [shortest];

  const unnamed = trapCells.length - TRAPS_NAMED;
  const traps = trapCells.slice(0, TRAPS_NAMED).join(", ") + (unnamed > 0 ? ` and ${unnamed} more` : "");
  return [shortest, `Traps, from which cell ${board.size} can't be reached: ${traps}.`];
}

/** A line for each move of the shortest game. */
export function walkthrough(setup: BoardWithRules, { path }: Solution): string[] {
  const width = String(path.length).length;
  return path.map((step, index) => `  ${String(index + 1).padStart(width)}. ${describeStep(setup, step)}`);
}

function describeStep({ board, rules }: BoardWithRules, { fromCell, roll }: PathStep): string {
  const { landedCell, jumps } = movePiece(board, rules, fromCell, roll);
  const bounces = rules.overshoot === "bounce" && fromCell + roll > board.size;

  return [
    `roll ${roll}: from ${fromCell} ${bounces ? "bouncing back to" : "to"} ${landedCell}`,
    ...jumps.map(
      (jump) => `${jump.toCell > jump.fromCell ? "up a ladder" : "down a snake"} to ${jump.toCell}`,
    ),
  ].join(", ");
}
