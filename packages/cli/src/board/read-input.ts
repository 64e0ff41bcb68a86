import { readText } from "../read-file.js";
import { printNotes } from "../text.js";
import { parseInput } from "./parse-input.js";

const MAX_INPUT_BYTES = 1_000_000;

/** Reads the files, or else stdin, and tells the user what was guessed or skipped. */
export async function readInput(names: readonly string[], boardIsOptional = false) {
  const files = [];
  for (const name of names.length > 0 ? names : ["-"]) {
    files.push({ name, text: await readText(name, MAX_INPUT_BYTES, "board") });
  }

  const input = await parseInput(files, boardIsOptional);
  printNotes([...input.notes]);
  return input;
}
