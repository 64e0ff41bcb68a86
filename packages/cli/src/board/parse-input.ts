// From the text of one or more files to what they say. Nothing here needs Node.
import { type Input, kindOf } from "./input.js";
import { namesBothEnds, readData, readItem } from "./parse-data.js";
import { parseText } from "./parse-text.js";
import { cleanLine, headingOf, skipTitles } from "./text-line.js";

// A title may start with a bracket too, as in "[Friday's game]", and JSON may come after a stray line.
const JSON_START = /^\s*(\{|\[\s*[[\]{"\d])|\n\{\s*"/;
const YAML_LIST = /^ *(snakes|ladders|chutes|jumps):( *[[{]|\n *- )|^- ([[{]|\w+: )|:\n +"?\d+"?: /im;
const COUNT_OR_NAME = /^ *([^\s:[\]{}-][^:,\n]*|(snakes|ladders): *\d+)$/im;

export async function parseInput(files: readonly { name: string; text: string }[], boardIsOptional = false) {
  const input: Input = { jumps: [], notes: new Set() };
  for (const { name, text } of files) {
    const unfenced = text.replace(/^ *```\w*/gm, "");
    await parseFile(unfenced, files.length > 1 ? `${name} ` : "", input, boardIsOptional);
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
async function parseFile(text: string, place: string, input: Input, boardIsOptional: boolean) {
  const kind = kindOf(place.replace(/.*[/\\]/, ""));

  if (JSON_START.test(text) || isYaml(text)) {
    const { parseYaml } = await import("../parse-yaml.js");
    return readData({ key: "", value: parseYaml(text, place.trim() || "the input"), place }, input, kind);
  }

  const lines = text.split(/\r\n?|\n/).flatMap((line, at) => cleanLine(line, `${place}line ${at + 1}`) ?? []);
  const header = lines.some(headingOf) ? -1 : lines.findIndex(({ value }) => namesBothEnds(value));
  if (header < 0) return parseText(lines, input, kind, boardIsOptional);

  const { default: Papa } = await import("papaparse");
  const table = lines.slice(header).map(({ value }) => value.replace(/ +/g, " "));
  const delimiter = /[,;\t|]/.exec(table[0] ?? "")?.[0] ?? " ";

  skipTitles(lines.slice(0, header), input);
  for (const [row, value] of Papa.parse(table.join("\n"), { header: true, delimiter }).data.entries()) {
    readItem({ key: "", value, place: lines[header + 1 + row]?.place ?? place }, input, kind);
  }
}

/** The text form can look like YAML, but for its counts and names. */
function isYaml(text: string): boolean {
  const lines = text.split(/[\r\n]/).map((line) => line.replace(/#.*/, "").trimEnd());
  const bare = lines.filter(Boolean).join("\n");
  return YAML_LIST.test(bare) && !COUNT_OR_NAME.test(bare);
}
