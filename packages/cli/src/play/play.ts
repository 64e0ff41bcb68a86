import { checkedBoard, rulesOf } from "../board-input/check-input.js";
import { isTyped, readInput } from "../board-input/read-input.js";
import type { BoardOptions } from "../commands/board-options.js";
import { UsageError } from "../usage-error.js";
import { givenDice, seededDice } from "./console-dice.js";
import { consoleLines } from "./console-game.js";
import { checkedPlayers, playersOfFlag } from "./players.js";
import { winnableBoard } from "./winnable-board.js";

const BATCH_LENGTH = 16_384;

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

  // What a game from a file doesn't need is loaded on demand, since loading is most of such a game's time.
  const generated = options.randomBoard
    ? (await import("./generated-board.js")).generatedBoard(input, options)
    : undefined;
  let board = generated ?? (input && winnableBoard(checkedBoard(input, options)));
  let names = flagNames ?? (input?.players && checkedPlayers(input.players));

  if (!board || !names) {
    if (!process.stdin.isTTY)
      throw new UsageError("the input names no players; add them, or pass --players Ann,Ben");

    const { askForTheRest } = await import("./questions.js");
    ({ board, names } = await askForTheRest(board, names, options));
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
