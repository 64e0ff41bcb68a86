// What the board tools print alike: their help, JSON, and the shortest game.

import {
  isBlockedAtEntry,
  isBlockedByOvershoot,
  isThirdInARow,
  type PathStep,
  type Solution,
  type Throw,
  throwsOfStep,
} from "@ladders/rules";
import type { BoardOptions } from "../../board/board-options.js";
import type { BoardWithRules } from "../../board/validate-board.js";
import { plural } from "../../text.js";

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
  const apiRules = {
    ...rules,
    overshoot: apiName("overshoot", rules.overshoot),
    thirdInARow: rules.thirdInARow && apiName("thirdInARow", rules.thirdInARow),
  };
  const json = JSON.stringify({ board, rules: apiRules, ...results }, spellInfinity);
  process.stdout.write(`${json}\n`);
}

/** `THIRD_IN_A_ROW_END_MOVE`. The generated code knows it too, but takes longer to load than a board to solve. */
function apiName(rule: string, value: string): string {
  return `${rule}_${value}`.replace(/[A-Z]/g, "_$&").toUpperCase();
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

function describeStep(setup: BoardWithRules, step: PathStep): string {
  const throws = throwsOfStep(setup.board, setup.rules, step);
  return throws.map((thrown, index) => describeThrow(setup, thrown, index)).join("; ");
}

function describeThrow({ board, rules }: BoardWithRules, thrown: Throw, index: number): string {
  const { dice, roll, fromCell, landedCell, toCell, jumps } = thrown;
  const rolled = `roll ${dice.join("+") || roll}`;

  if (isThirdInARow(rules, thrown, index)) return `${rolled}: the third in a row, which ends on ${toCell}`;
  if (isBlockedAtEntry(board, rules, thrown) || isBlockedByOvershoot(board, rules, thrown)) {
    return `${rolled}: stay on ${fromCell}`;
  }

  const bounces = rules.overshoot === "bounce" && fromCell + roll > board.size;
  return [
    `${rolled}: from ${fromCell} ${bounces ? "bouncing back to" : "to"} ${landedCell}`,
    ...jumps.map(
      (jump) => `${jump.toCell > jump.fromCell ? "up a ladder" : "down a snake"} to ${jump.toCell}`,
    ),
  ].join(", ");
}
