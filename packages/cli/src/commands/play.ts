import type { Input } from "@ladders/board-input";
import type { Command } from "commander";
import {
  addBoardOptions,
  addTableOptions,
  type BoardOptions,
  boardNameOption,
  rulesOf,
  type TableOptions,
  tableRulesOf,
  tidyOption,
  withNamedBoard,
} from "../board/board-options.js";
import { randomBoard } from "../board/random-board.js";
import { readInput } from "../board/read-input.js";
import { terminalBoard } from "../board/terminal-board.js";
import { requireWinnable, validateBoard, type WinnableBoard } from "../board/validate-board.js";
import { type ConsoleGame, consoleThrows, givenDice, seededDice } from "../play/console-game.js";
import { playersOfFlag, playersOfInput } from "../play/players.js";
import { printNotes } from "../text.js";
import { UsageError } from "../usage-error.js";

const HELP = `
At a terminal the game asks for the snakes, the ladders and the players. A file or a pipe gives the same
answers, one to a line, or a board as JSON, YAML or CSV:

  snakes: 1
  88 16
  ladders: 1
  3 95
  players: 2
  Ann
  Ben

Examples:
  ladders play
  ladders play --board classic --players Ann,Ben --roll-again --step
  ladders play snakes.txt ladders.txt --players Ann
  ladders play --random-board --players Ann,Ben
  ladders play game.txt --rolls 3,1,5
  ladders play game.txt --seed friday --dice 2 --overshoot bounce`;

const BATCH_LENGTH = 16_384;

interface PlayOptions extends BoardOptions, TableOptions {
  readonly players?: string;
  readonly step?: boolean;
  readonly randomBoard?: boolean;
  readonly tidy?: boolean;
  readonly seed?: string;
  readonly rolls?: string;
  readonly showOvershoots?: boolean;
}

export function define(command: Command): void {
  command
    .argument("[files...]", "the board and the players, in one file or several (default: stdin)")
    .option("--players <names>", "the players, separated by commas, in place of those in the input")
    .option("--step", "each player presses Enter to roll, and sees the board")
    .addOption(boardNameOption())
    .option("--random-board", "play on a generated board")
    .addOption(tidyOption().implies({ randomBoard: true }))
    .option("--seed <text>", "makes the dice and a random board repeatable")
    .option("--rolls <dice>", "the value of each die in turn, separated by commas")
    .option("--show-overshoots", "also print rolls that overshoot and leave the piece in place");

  addTableOptions(addBoardOptions(command)).addHelpText("after", HELP).action(play);
}

/** The board and the players each come from the options, else from the input, else from a person. */
async function play(files: readonly string[], options: PlayOptions): Promise<void> {
  const flagNames = options.players === undefined ? undefined : playersOfFlag(options.players);
  const input = await inputIfNeeded(files, options);

  // Bad rolls are refused before anybody has typed a board.
  const rules = rulesOf(options, input);
  const scriptedDice = options.rolls === undefined ? undefined : givenDice(options.rolls, rules);

  const board = givenBoard(input, options);
  const names = flagNames ?? (input?.players && playersOfInput(input.players));
  const rest = {
    tableRules: tableRulesOf(options),
    dice: scriptedDice ?? seededDice(board?.seed ?? options.seed, rules),
    showOvershoots: options.showOvershoots ?? false,
  };

  if (board && names && !options.step) return printGame({ ...board, names, ...rest }, options);
  if (!names && !process.stdin.isTTY) {
    throw new UsageError("the input names no players; add them, or pass --players Ann,Ben");
  }

  // Loaded on demand, since loading is most of the time that a game from a file takes.
  const { Prompter } = await import("../play/prompter.js");
  const { askBoard, askPlayers } = await import("../play/questions.js");
  const { playInSteps } = await import("../play/step.js");

  const prompter = new Prompter(process.stdin, process.stderr);
  try {
    const game = {
      ...(board ?? (await askBoard(prompter, options))),
      names: names ?? (await askPlayers(prompter)),
      ...rest,
    };
    await (options.step ? playInSteps(game, prompter) : printGame(game, options));
  } finally {
    prompter.close();
  }
}

/** Undefined if the options say it all, or a person will be asked. */
async function inputIfNeeded(files: readonly string[], options: PlayOptions): Promise<Input | undefined> {
  const hasBoard = Boolean(options.board || options.randomBoard);
  if (files.length === 0 && hasBoard && options.players !== undefined) return undefined;
  if (process.stdin.isTTY && files.every((file) => file === "-")) return undefined;

  if (options.step && (files.length === 0 || files.includes("-"))) {
    throw new UsageError("--step waits for Enter on stdin, so the game can't be piped in; name its file");
  }
  return readInput(files, hasBoard);
}

function givenBoard(
  input: Input | undefined,
  options: PlayOptions,
): (WinnableBoard & { seed?: string }) | undefined {
  if (input?.jumps.length && (options.board || options.randomBoard)) {
    printNotes([`${options.board ? "--board" : "--random-board"} replaces the input's board`]);
  }

  if (options.randomBoard) return generatedBoard(input, options);
  if (options.board) return requireWinnable(withNamedBoard(options.board, rulesOf(options, input)));
  return input && requireWinnable(validateBoard(input, options));
}

/** Tells the players on stderr which board it is, since stdout holds only the moves. */
function generatedBoard(input: Input | undefined, options: PlayOptions): WinnableBoard & { seed: string } {
  const rules = rulesOf(options, input);
  const spec = { size: options.size ?? input?.size, tidy: options.tidy };
  const { board, solution, seed } = randomBoard(options.seed, spec, rules);

  if (process.stderr.isTTY && !options.step) {
    console.error(terminalBoard(board, { maxWidth: process.stderr.columns || undefined }).join("\n"));
  }
  if (!options.seed) printNotes([`--seed ${seed} repeats this game`]);

  return { board, rules, shortestMoves: solution.shortestMoves, seed };
}

/** A write for each line would take longer than its move. If the game fails, its moves so far are still printed. */
async function printGame(game: ConsoleGame, { rolls }: PlayOptions): Promise<void> {
  let batch = "";
  try {
    for (const { lines } of consoleThrows(game)) {
      for (const line of lines) batch += `${line}\n`;
      if (batch.length < BATCH_LENGTH) continue;

      await new Promise((resolve) => process.stdout.write(batch, resolve));
      batch = "";
    }
  } finally {
    process.stdout.write(batch);
  }

  // Whoever gave the rolls wants a replay.
  if (process.stdout.isTTY && rolls === undefined) {
    printNotes(["with --step, each player presses Enter to roll and sees the board"]);
  }
}
