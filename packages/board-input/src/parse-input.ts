import { checkDecoded, cleanText } from "./decode-text.js";
import { checkTitle } from "./first-lines.js";
import { errorAt, type Input, type Kind, kindOf } from "./input.js";
import { namesBothEnds, readData, readItem } from "./parse-data.js";
import { parseText, type ReadOptions } from "./parse-text.js";
import { cleanLine, headingOf, type Line } from "./text-line.js";

export const MAX_BOARD_BYTES = 1_000_000;

// A title may start with a bracket too, as in "[Friday's game]".
const JSON_START = /^\s*(\{|\/[/*]|\[\s*[[\]{"/\d])/;
const YAML_LIST = /^ *\w+:( *[[{]|\n *- )|^- ([[{]|\w+: )|:\n +"?\d+"?:/im;
const COUNT_OR_NAME = /^ *([^\s:[\]{}-][^:,\n]*|(snakes|ladders): *\d+)$/im;

/** What some files say together, each in any of the forms. Errors name the file if there are several. */
export async function parseInput(
  files: readonly { name: string; text: string }[],
  options: ReadOptions,
): Promise<Input> {
  const input: Input = { jumps: [], notes: new Set() };
  for (const { name, text } of files) {
    checkDecoded(text, name);
    await parseFile(cleanText(text), files.length > 1 ? `${name} ` : "", input, options);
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

  const lines = text.split("\n").flatMap((line, at) => cleanLine(line, `${place}line ${at + 1}`) ?? []);
  const start = lines.findLastIndex(namesBothEnds);
  const isText =
    lines.slice(start).some(headingOf) || lines.some((line) => headingOf(line)?.count !== undefined);
  if (start < 0 || isText) return parseText(lines, input, kind, options);

  const titles = lines.splice(0, start);
  for (const title of titles) checkTitle(title, options.fixes);
  await parseCsv(lines, input, kindOf(titles.findLast(headingOf)?.value ?? "") ?? kind);
}

async function parseCsv(lines: readonly Line[], input: Input, kind: Kind): Promise<void> {
  const [header] = lines as [Line];
  if (lines.length === 1) throw errorAt(header.place, 'this header has no rows, such as "88,16", under it');

  const { default: Papa } = await import("papaparse");
  const table = lines.map(({ value }) => value.replace(/[^\S\t]+/g, " ")).join("\n");
  const delimiter = /[,;\t|]/.exec(header.value)?.[0] ?? " ";
  const { data, errors } = Papa.parse(table, { header: true, delimiter });

  // An open quote would swallow the rows below it.
  const unclosed =
    errors.some(({ type }) => type === "Quotes") && lines.find(({ value }) => value.includes('"'));
  if (unclosed) throw errorAt(unclosed.place, 'a quote here or below is out of place; write "88","16"');

  for (const [row, value] of data.entries())
    readItem({ key: "", value, place: (lines[row + 1] ?? header).place }, input, kind);
}

/** The text form can look like YAML, but for its counts and names. */
function isYaml(text: string): boolean {
  const lines = text.split("\n").map((line) => line.replace(/#.*/, "").trimEnd());
  const bare = lines.filter(Boolean).join("\n");
  return YAML_LIST.test(bare) && !COUNT_OR_NAME.test(bare);
}
