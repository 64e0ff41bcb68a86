import { decodeText, isInteractive, readBytes } from "../read-file.js";
import { UsageError } from "../usage-error.js";
import type { BoardOptions } from "./board-options.js";
import type { Input } from "./input.js";
import { parseJson } from "./parse-json.js";
import { type ParseOptions, parseText } from "./parse-text.js";
import { type BoardWithRules, validateBoard } from "./validate-board.js";

const MAX_INPUT_BYTES = 1_000_000;

// A title may start with a bracket too, as in "[Friday's game]", and JSON may come after a stray line.
const LOOKS_LIKE_JSON = /^\s*(\{|\[\s*[[\]{"\d])|\n\{\s*"/;

export async function readBoard(file: string | undefined, options: BoardOptions): Promise<BoardWithRules> {
  if (file === undefined && isInteractive(file)) {
    throw new UsageError("name a file with a board, or pipe one in, as from `ladders board generate`");
  }
  return validateBoard(await readInput(file), options);
}

/** Reads a file or stdin, and tells the user of any guess that this took. */
export async function readInput(file: string | undefined, options: ParseOptions = {}): Promise<Input> {
  const input = parseInput(await readBytes(file, MAX_INPUT_BYTES, "board"), options);
  for (const note of input.notes) process.stderr.write(`note: ${note}\n`);
  return input;
}

export function parseInput(bytes: Uint8Array, options: ParseOptions = {}): Input {
  const { text, notes } = decodeText(bytes);
  const input = LOOKS_LIKE_JSON.test(text) ? parseJson(text) : parseText(text, options);
  return { ...input, notes: [...notes, ...input.notes] };
}
