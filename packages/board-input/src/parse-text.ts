import {
  errorAt,
  type Fixes,
  type Input,
  type Kind,
  kindOf,
  quoted,
  setOnce,
  type WrittenJump,
} from "./input.js";
import { type Heading, headingOf, isPair, type Line, readJump, readName } from "./text-line.js";

const SIZE_LINE = /^(?:board )?(?:size|cells)\W*(\d+)$|^(\d+) (?:cells|squares)$/i;
const FORMS = 'give JSON, YAML, CSV, or text with a pair of cells such as "88 16" on each line';

export interface ReadOptions {
  readonly fixes: Fixes;
  /** Whether a bare list may be the players, with no board before it. */
  readonly boardIsOptional?: boolean;
}

/** One list of the text form. */
interface Section {
  readonly list: string;
  readonly place: string;
  readonly isLabelled: boolean;
  count: number | undefined;
  readonly entries: Line[];
}

/** Reads lists of snakes, ladders and players, each under a count, a label, both or neither. */
export function parseText(
  lines: readonly Line[],
  input: Input,
  kind: Kind,
  { fixes, boardIsOptional }: ReadOptions,
): void {
  const hasOnlyPlayers = boardIsOptional && !lines.some(isPair) && lines[0]?.value !== "0";
  const order = hasOnlyPlayers ? ["players", "snakes", "ladders"] : ["snakes", "ladders", "players"];

  const lists: Section[] = [];
  for (const section of splitSections(lines, order, fixes)) {
    const { list, entries, place } = section;
    if (list === "players") setOnce(input, list, { value: entries.map(readName), place }, place);
    else lists.push(section);
  }

  const isBare = !lists.some(({ isLabelled }) => isLabelled);

  // A lone list with no label may hold either kind, or both.
  const jumps = lists.flatMap(({ list, entries }) =>
    entries.map((line) => readJump(line, isBare && lists.length === 1 ? kind : kindOf(list))),
  );

  const isReversed = ({ kind, from, to }: WrittenJump) => kind === (to > from ? "snake" : "ladder");
  const isSwapped = isBare && lists.length > 1 && jumps.length > 0 && jumps.every(isReversed);
  if (isSwapped) input.notes.add("the lists were read as the ladders, then the snakes");

  for (const jump of jumps) input.jumps.push(isSwapped ? { ...jump, kind: undefined } : jump);
}

/** The index of the first count or pair. What comes before it is a title. */
export function findStart(lines: readonly Line[], fixes: Fixes): number {
  for (const [index, line] of lines.entries()) {
    const size = SIZE_LINE.exec(line.value)?.slice(1).join("");
    if (size)
      throw errorAt(line.place, `this gives the board's size; remove it and ${fixes.giveSize(Number(size))}`);
    if (headingOf(line) || isPair(line) || !/\p{L}/u.test(line.value)) return index;
  }

  const { value = "", place = "" } = lines[0] ?? {};
  throw errorAt(place, `expected a board, but found ${value ? quoted(value) : "nothing"}; ${FORMS}`);
}

/** Groups lines into lists. Those without a label open in the order given. */
function splitSections(lines: readonly Line[], order: readonly string[], fixes: Fixes): Section[] {
  const sections: Section[] = [];
  let unread = order;

  for (const line of lines) {
    const heading = headingOf(line);
    const current = sections.at(-1);

    if (current && heading && isCountOnOwnLine(current, heading)) {
      current.count = heading.count;
    } else if (current && (!heading || isName(current, heading, unread))) {
      current.entries.push(line);
    } else {
      if (current) checkCount(current, `before ${line.place}`, fixes);
      const section = openSection(line, heading, unread);
      sections.push(section);
      unread = unread.filter((list) => list !== section.list);
    }
  }

  for (const last of sections.slice(-1)) checkCount(last, "before the input ends", fixes);
  return sections;
}

/** As in "Snakes:" followed by "3". */
function isCountOnOwnLine(current: Section, heading: Heading): boolean {
  return current.count === undefined && current.entries.length === 0 && heading.list === undefined;
}

/** "007" and "Player 1" look like headings, but among the players they are names. */
function isName(current: Section, { list }: Heading, unread: readonly string[]): boolean {
  if (current.list !== "players") return false;
  if (list !== undefined) return !unread.includes(list);

  const isFull = current.count !== undefined && current.entries.length >= current.count;
  return !isFull || !unread.includes("snakes");
}

function openSection(line: Line, heading: Heading | undefined, unread: readonly string[]): Section {
  const { place } = line;
  const list = heading?.list ?? unread[0] ?? "lists";
  if (!unread.includes(list)) throw errorAt(place, `the ${list} were given already; join the two lists`);

  return { list, place, isLabelled: !!heading?.list, count: heading?.count, entries: heading ? [] : [line] };
}

function checkCount({ list, place, isLabelled, count, entries }: Section, end: string, fixes: Fixes): void {
  // A line that isn't a pair explains a wrong count better than the count does.
  if (list !== "players") for (const entry of entries) readJump(entry, undefined);
  if (count === undefined || count === entries.length) return;

  const cause = `the number of ${list} is ${count}, but the list has ${entries.length} ${end}`;
  const orSize =
    list === "snakes" && !isLabelled ? `; if it is the size, remove it and ${fixes.giveSize(count)}` : "";
  throw errorAt(place, `${cause}; correct the count or the list${orSize}`);
}
