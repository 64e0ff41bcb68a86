import { type Input, MAX_BOARD_BYTES, parseInput } from "@ladders/board-input";
import { readText } from "../read-file.js";
import { printNotes } from "../text.js";
import { UsageError } from "../usage-error.js";
import { type BoardOptions, rulesOf, withNamedBoard } from "./board-options.js";
import { FIXES, validateBoard } from "./validate-board.js";

export async function readBoard(files: readonly string[], options: BoardOptions) {
  if (options.board) {
    if (files.length > 0) throw new UsageError("give a file or --board, not both");
    return withNamedBoard(options.board, rulesOf(options));
  }

  if (files.length === 0 && process.stdin.isTTY) {
    throw new UsageError("name a file with a board, pipe one in, or pass --board classic");
  }
  return validateBoard(await readInput(files), options);
}

/** Reads the files, or else stdin, and tells the user what was guessed or skipped. */
export async function readInput(files: readonly string[], boardIsOptional = false): Promise<Input> {
  const texts = [];
  for (const name of files.length > 0 ? files : ["-"]) {
    texts.push({ name, text: await readText(name, MAX_BOARD_BYTES, "board") });
  }

  const input = await parseInput(texts, { fixes: FIXES, boardIsOptional });
  printNotes([...input.notes]);
  return input;
}
