import { errorAt, type Input, kindOf } from "./input.js";
import { namesBothEnds, readData, readItem } from "./parse-data.js";
import { findStart, parseText, type ReadOptions } from "./parse-text.js";
import { cleanLine, headingOf, splitPairs } from "./text-line.js";

export const MAX_BOARD_BYTES = 1_000_000;

// A title may start with a bracket too, as in "[Friday's game]", and JSON may come after a stray line.
const JSON_START = /^\s*(\{|\[\s*[[\]{"\d])|\n\{\s*"/;
const YAML_LIST = /^ *\w+:( *[[{]|\n *- )|^- ([[{]|\w+: )|:\n +"?\d+"?: /im;
const COUNT_OR_NAME = /^ *([^\s:[\]{}-][^:,\n]*|(snakes|ladders): *\d+)$/im;

/** What some files say together, each in any of the forms. Errors name the file if there are several. */
export async function parseInput(
  files: readonly { name: string; text: string }[],
  options: ReadOptions,
): Promise<Input> {
  const input: Input = { jumps: [], notes: new Set() };
  for (const { name, text } of files) {
    // Text that is copied from a web page brings code fences and no-break spaces with it.
    const plain = text.replace(/^ *```\w*/gm, "").replaceAll("\u00a0", " ");
    await parseFile(plain, files.length > 1 ? `${name} ` : "", input, options);
  }

  const { size = 0, jumps } = input;
  const highest = jumps.reduce((cell, { from, to }) => Math.max(cell, from, to), 0);
  if (highest > size ** 2 / 2 && highest <= size ** 2) {
    input.size = size ** 2;
    input.notes.add(`a jump reaches cell ${highest}, so a size of ${size} was read as ${size} × ${size}`);
  }

  return input;
}

/** The libraries load on demand, since that takes longer than a game. */
async function parseFile(text: string, place: string, input: Input, options: ReadOptions) {
  const kind = kindOf(place.replace(/.*[/\\]/, ""));

  if (JSON_START.test(text) || isYaml(text)) {
    const { parseYaml } = await import("./parse-yaml.js");
    return readData({ key: "", value: parseYaml(text, place.trim() || "the input"), place }, input, kind);
  }

  const lines = text
    .split(/\r\n?|\n/)
    .flatMap((line, at) => cleanLine(line, `${place}line ${at + 1}`) ?? [])
    .flatMap(splitPairs);
  const header = lines.some(headingOf) ? undefined : lines.find(namesBothEnds);

  // A title with a number in it may have been meant as a setting.
  for (const title of lines.splice(0, header ? lines.indexOf(header) : findStart(lines, options.fixes))) {
    if (/\d/.test(title.value)) input.notes.add(`${title.place} was skipped as a title`);
  }
  if (!header) return parseText(lines, input, kind, options);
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
