import type { Command } from "commander";
import { addBoardOptions, type BoardOptions, rulesOf } from "../board/board-options.js";
import type { Input } from "../board/input.js";
import { randomBoard } from "../board/random-board.js";
import { readInput } from "../board/read-input.js";
import { terminalBoard } from "../board/terminal-board.js";
import { requireWinnable, validateBoard, type WinnableBoard } from "../board/validate-board.js";
import { consoleLines, givenDice, seededDice } from "../play/console-game.js";
import { playersOfFlag, validatePlayers } from "../play/players.js";
import { isInteractive } from "../read-file.js";
import { UsageError } from "../usage-error.js";

const HELP = `
At a terminal the game asks for the snakes, the ladders and the players. A file or a pipe gives the same
answers, one to a line, or a board as JSON:

  snakes: 1
  88 16
  ladders: 1
  3 95
  players: 2
  Ann
  Ben

Examples:
  ladders play
  ladders play --random-board --players Ann,Ben
  ladders play game.txt --rolls 3,1,5
  ladders play game.txt --seed friday --dice 2 --overshoot bounce`;

const BATCH_LENGTH = 16_384;

interface PlayOptions extends BoardOptions {
  readonly players?: string;
  readonly randomBoard?: boolean;
  readonly seed?: string;
  readonly rolls?: string;
  readonly showOvershoots?: boolean;
}

export function define(command: Command): void {
  command
    .argument("[file]", "the board and the players (default: stdin)")
    .option("--players <names>", "the players, separated by commas, in place of those in the input")
    .option("--random-board", "play on a generated board")
    .option("--seed <text>", "makes the dice and a random board repeatable")
    .option("--rolls <dice>", "the value of each die in turn, separated by commas")
    .option("--show-overshoots", "also print rolls that overshoot and leave the piece in place");

  addBoardOptions(command).addHelpText("after", HELP).action(play);
}

/** The board and the players each come from the options, else from the input, else from a person. */
async function play(file: string | undefined, options: PlayOptions): Promise<void> {
  const flagNames = options.players === undefined ? undefined : playersOfFlag(options.players);
  const needsNothing = file === undefined && options.randomBoard && flagNames;
  const input =
    needsNothing || isInteractive(file)
      ? undefined
      : await readInput(file, { boardIsOptional: options.randomBoard });

  // Bad rolls are refused before anybody has typed a board.
  const rules = rulesOf(options, input?.rules);
  const scriptedDice = options.rolls === undefined ? undefined : givenDice(options.rolls, rules);

  const generated = options.randomBoard ? generatedBoard(input, options) : undefined;
  let board = generated ?? (input && requireWinnable(validateBoard(input, options)));
  let names = flagNames ?? (input?.players && validatePlayers(input.players));

  if (!board || !names) {
    if (!process.stdin.isTTY)
      throw new UsageError("the input names no players; add them, or pass --players Ann,Ben");

    // Loaded on demand, since loading is most of the time that a game from a file takes.
    const { askForMissing } = await import("../play/questions.js");
    ({ board, names } = await askForMissing(board, names, options));
  }

  const dice = scriptedDice ?? seededDice(generated?.seed ?? options.seed, rules);
  await printInBatches(
    consoleLines({ ...board, names, dice, showOvershoots: options.showOvershoots ?? false }),
  );
}

/** A write for each line would take longer than its move. If the game fails, its moves so far are still printed. */
async function printInBatches(lines: Iterable<string>): Promise<void> {
  let batch = "";
  try {
    for (const line of lines) {
      batch += `${line}\n`;
      if (batch.length < BATCH_LENGTH) continue;

      await new Promise((resolve) => process.stdout.write(batch, resolve));
      batch = "";
    }
  } finally {
    process.stdout.write(batch);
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
