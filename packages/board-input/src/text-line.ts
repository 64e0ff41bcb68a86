// What one line of the text form can be, in a file or typed at a terminal.
import { errorAt, type Kind, kindOf, type Located, quoted, type WrittenJump } from "./input.js";

export type Line = Located<string>;

const MAX_LINE_LENGTH = 500;

// Empty rows of a spreadsheet, and rules under a title.
const NOTHING = /^[\s,;"=_-]*$/;
const INSTRUCTION = /^enter\s.*\b(position|name)s?\sof\s\D*$/i;
const COLUMN_TITLES = /^(head\W+tail|start\W+end|bottom\W+top|from\W+to)$/i;

const COUNT_FIRST = /^(\d+)(?: (snake|ladder|player)s?:?)?$/;
const LABEL_FIRST =
  /^(?:enter )?(?:the )?(?:(?:no\.?|number) (?:of )?)?(snake|ladder|player)(s?) ?[:=,;]? ?(\d*)$/;

const BULLET = /[-*•] |\d+[.)] /.source;
const KIND = "(snake|chute|ladder|s|l)s?";
const CELLS = /[([]?(-?\d+)(?: | ?(?:->|=>|(?:up |down )?to|[,;:=|>→–-]) ?)(-?\d+)[)\]]?/.source;
const PAIR = new RegExp(`^(?:${BULLET})?(?:${KIND}[ ,;:]+(?:from )?)?${CELLS}(?:[ ,;]+${KIND})?$`);
const LISTED_PAIRS = /^([a-z]+:? )?([\d([].*)$/;
// The comma of "(16, 6)" is inside a pair.
const BETWEEN_PAIRS = / ?[,;] ?(?![^([]*[)\]])/;

/** A line without its comment and padding; undefined if it says nothing, or only repeats a question. */
export function cleanLine(text: string, place: string): Line | undefined {
  // A "#" that touches the text after it may be part of a name, as in "Player #1".
  const content = text.replace(/(^\s*#|\s#(\s|$)).*/s, "").trim();
  if (NOTHING.test(content)) return undefined;
  if (content.length > MAX_LINE_LENGTH) {
    throw errorAt(place, `this is over ${MAX_LINE_LENGTH} characters; give one count, pair or name a line`);
  }

  // Spreadsheets pad short rows with separators.
  const value = content.replace(/[\s,;]+$/, "");
  return INSTRUCTION.test(value) || COLUMN_TITLES.test(value.replaceAll('"', ""))
    ? undefined
    : { value, place };
}

/** The label and the count of a line that opens a list. It has at least one of them. */
export function headingOf(line: Line): { list: string | undefined; count: number | undefined } | undefined {
  const text = simplified(line).replace("chute", "snake");

  const [, leadingCount, noun] = COUNT_FIRST.exec(text) ?? [];
  if (leadingCount) return { list: noun && `${noun}s`, count: Number(leadingCount) };

  const [, label, plural, count] = LABEL_FIRST.exec(text) ?? [];
  if (!plural && !count) return undefined;
  return { list: `${label}s`, count: count ? Number(count) : undefined };
}

export function isPair(line: Line): boolean {
  return PAIR.test(simplified(line));
}

/** "Snakes: 16-6, 47-26" as a line for each pair. Any other line stays as it is. */
export function splitPairs(line: Line): Line[] {
  const [, label = "", list = ""] = LISTED_PAIRS.exec(simplified(line)) ?? [];
  const pairs = list.split(BETWEEN_PAIRS).map((pair) => ({ value: label + pair, place: line.place }));
  return pairs.length > 1 && pairs.every(isPair) ? pairs : [line];
}

export function readJump(line: Line, listed?: Kind): WrittenJump {
  const [, before, from, to, after] = PAIR.exec(simplified(line)) ?? [];
  const kind = kindOf(before ?? after ?? "") ?? listed;
  if (from && to) return { kind, from: Number(from), to: Number(to), place: line.place };

  throw errorAt(line.place, `expected two cells, such as "88 16", but found ${quoted(line.value)}`);
}

export function readName({ value, place }: Line): Located<string> {
  return { value: value.replace(/^"([^"]*)"$/, "$1"), place };
}

/** One spelling for a line of numbers: lower case, plain digits, single spaces, no quotes and no ".0". */
function simplified({ value }: Line): string {
  return value
    .normalize("NFKC")
    .toLowerCase()
    .replace(/#.*|["\p{Cf}]|(?<=\d)\.0(?!\d)/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}
