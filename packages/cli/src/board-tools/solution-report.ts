import { movePiece, type PathStep, type Solution } from "@ladders/rules";
import type { RuledBoard } from "../board-input/check-input.js";
import { counted } from "../phrases.js";

const TRAPS_NAMED = 30;

/** Whether the board can be won, in how few moves, and where a piece can get stuck. */
export function solutionSummary(
  { board }: RuledBoard,
  { solvable, shortestMoves, trapCells }: Solution,
): string[] {
  if (!solvable) return [`Unsolvable: no sequence of rolls reaches cell ${board.size}.`];

  const shortest = `The shortest game takes ${counted(shortestMoves, "move")}.`;
  if (trapCells.length === 0) return [shortest];

  const unnamed = trapCells.length - TRAPS_NAMED;
  const traps = trapCells.slice(0, TRAPS_NAMED).join(", ") + (unnamed > 0 ? ` and ${unnamed} more` : "");
  return [shortest, `Traps, from which cell ${board.size} can't be reached: ${traps}.`];
}

/** A line for each move of the shortest game. */
export function walkthrough(ruled: RuledBoard, { path }: Solution): string[] {
  const width = String(path.length).length;
  return path.map((step, index) => `  ${String(index + 1).padStart(width)}. ${describeStep(ruled, step)}`);
}

function describeStep({ board, rules }: RuledBoard, { fromCell, roll }: PathStep): string {
  const { landedCell, jumps } = movePiece(board, rules, fromCell, roll);
  const bounces = rules.overshoot === "bounce" && fromCell + roll > board.size;

  return [
    `roll ${roll}: from ${fromCell} ${bounces ? "bouncing back to" : "to"} ${landedCell}`,
    ...jumps.map(
      (jump) => `${jump.toCell > jump.fromCell ? "up a ladder" : "down a snake"} to ${jump.toCell}`,
    ),
  ].join(", ");
}

export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}
