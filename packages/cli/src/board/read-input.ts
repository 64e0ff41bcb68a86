import { readText } from "../read-file.js";
import { printNotes } from "../text.js";
import { UsageError } from "../usage-error.js";
import { type BoardOptions, rulesOf, withNamedBoard } from "./board-options.js";
import { errorAt, type Input, kindOf } from "./input.js";
import { namesBothEnds, readData, readItem } from "./parse-data.js";
import { findStart, parseText } from "./parse-text.js";
import { cleanLine, headingOf } from "./text-line.js";
import { validateBoard } from "./validate-board.js";

const MAX_INPUT_BYTES = 1_000_000;

// A title may start with a bracket too, as in "[Friday's game]", and JSON may come after a stray line.
const JSON_START = /^\s*(\{|\[\s*[[\]{"\d])|\n\{\s*"/;
const YAML_LIST = /^ *\w+:( *[[{]|\n *- )|^- ([[{]|\w+: )|:\n +"?\d+"?: /im;
const COUNT_OR_NAME = /^ *([^\s:[\]{}-][^:,\n]*|(snakes|ladders): *\d+)$/im;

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
export async function readInput(files: readonly string[], boardIsOptional = false) {
  const input: Input = { jumps: [], notes: new Set() };
  for (const file of files.length > 0 ? files : ["-"]) {
    const text = await readText(file, MAX_INPUT_BYTES, "board");
    await parseFile(
      text.replace(/^ *```\w*/gm, ""),
      files.length > 1 ? `${file} ` : "",
      input,
      boardIsOptional,
    );
  }

  const { size = 0, jumps } = input;
  const highest = jumps.reduce((cell, { from, to }) => Math.max(cell, from, to), 0);
  if (highest > size ** 2 / 2 && highest <= size ** 2) {
    input.size = size ** 2;
    input.notes.add(`a jump reaches cell ${highest}, so a size of ${size} was read as ${size} × ${size}`);
  }

  printNotes([...input.notes]);
  return input;
}

/** The libraries load on demand, since that takes longer than a game. */
async function parseFile(text: string, place: string, input: Input, boardIsOptional: boolean) {
  const kind = kindOf(place.replace(/.*[/\\]/, ""));

  if (JSON_START.test(text) || isYaml(text)) {
    const { parseYaml } = await import("../parse-yaml.js");
    return readData({ key: "", value: parseYaml(text, place.trim() || "the input"), place }, input, kind);
  }

  const lines = text.split(/\r\n?|\n/).flatMap((line, at) => cleanLine(line, `${place}line ${at + 1}`) ?? []);
  const header = lines.some(headingOf) ? undefined : lines.find(namesBothEnds);

  // A title with a number in it may have been meant as a setting.
  for (const title of lines.splice(0, header ? lines.indexOf(header) : findStart(lines))) {
    if (/\d/.test(title.value)) input.notes.add(`${title.place} was skipped as a title`);
  }
  if (!header) return parseText(lines, input, kind, boardIsOptional);
  if (lines.length === 1) throw errorAt(header.place, "this header has no rows under it");

  const { default: Papa } = await import("papaparse");
  const table = lines.map(({ value }) => value.replace(/ +/g, " ")).join("\n");
  const delimiter = /[,;\t|]/.exec(header.value)?.[0] ?? " ";
  for (const [row, value] of Papa.parse(table, { header: true, delimiter }).data.entries()) {
    readItem({ key: "", value, place: lines[row + 1]?.place ?? place }, input, kind);
  }
}

/** The text form can look like YAML, but for its counts and names. */
function isYaml(text: string): boolean {
  const lines = text.split(/[\r\n]/).map((line) => line.replace(/#.*/, "").trimEnd());
  const bare = lines.filter(Boolean).join("\n");
  return YAML_LIST.test(bare) && !COUNT_OR_NAME.test(bare);
}
