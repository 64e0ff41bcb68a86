import { once } from "node:events";
import { checkedBoard, rulesOf } from "../board-input/check-input.js";
import type { Input } from "../board-input/input.js";
import { isTyped, readInput } from "../board-input/read-input.js";
import type { BoardOptions } from "../commands/board-options.js";
import { randomBoard } from "../random-board.js";
import { terminalBoard } from "../terminal-board.js";
import { UsageError } from "../usage-error.js";
import { givenDice, seededDice } from "./console-dice.js";
import { consoleLines } from "./console-game.js";
import { Dialogue } from "./dialogue.js";
import { checkedPlayers, playersOfFlag } from "./players.js";
import { askBoard, askPlayers } from "./questions.js";
import { type WinnableBoard, winnableBoard } from "./winnable-board.js";

export interface PlayOptions extends BoardOptions {
  readonly players?: string;
  readonly randomBoard?: boolean;
  readonly seed?: string;
  readonly rolls?: string;
  readonly showOvershoots?: boolean;
}

/** The board and the players each come from the options, else from the input, else from a person. */
export async function play(file: string | undefined, options: PlayOptions): Promise<void> {
  const flagNames = options.players === undefined ? undefined : playersOfFlag(options.players);
  const needsNothing = file === undefined && options.randomBoard && flagNames;
  const input =
    needsNothing || isTyped(file)
      ? undefined
      : await readInput(file, { boardIsOptional: options.randomBoard });

  // Bad rolls are refused before anybody has typed a board.
  const rules = rulesOf(options, input?.rules);
  const scriptedDice = options.rolls === undefined ? undefined : givenDice(options.rolls, rules);

  const generated = options.randomBoard ? generatedBoard(input, options) : undefined;
  let board = generated ?? (input && winnableBoard(checkedBoard(input, options)));
  let names = flagNames ?? (input?.players && checkedPlayers(input.players));

  if (!board || !names) {
    if (!process.stdin.isTTY)
      throw new UsageError("the input names no players; add them, or pass --players Ann,Ben");

    const dialogue = new Dialogue(process.stdin, process.stderr);
    try {
      board ??= await askBoard(dialogue, options);
      names ??= await askPlayers(dialogue);
    } finally {
      dialogue.close();
    }
  }

  const dice = scriptedDice ?? seededDice(generated?.seed ?? options.seed, rules);
  for (const line of consoleLines({
    ...board,
    names,
    dice,
    showOvershoots: options.showOvershoots ?? false,
  })) {
    if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
  }
}

/** Tells the players on stderr which board it is, since stdout holds only the moves. */
function generatedBoard(input: Input | undefined, options: PlayOptions): WinnableBoard & { seed: string } {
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
