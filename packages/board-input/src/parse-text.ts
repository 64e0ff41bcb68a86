import { checkFirstPair, highestCell, withoutTitle } from "./first-lines.js";
import { errorAt, type Fixes, type Input, type Kind, kindOf, setOnce, type WrittenJump } from "./input.js";
import { type Heading, headingOf, isPair, type Line, readJump, readName, splitPairs } from "./text-line.js";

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
  written: readonly Line[],
  input: Input,
  kind: Kind,
  { fixes, boardIsOptional }: ReadOptions,
): void {
  const lines = withoutTitle(written.flatMap(splitPairs), fixes);
  checkFirstPair(lines, fixes);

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
      // Below pairs that have no count, a lone number is half a pair.
      if (current && current.count === undefined && !heading?.list) readJump(line, undefined);
      if (current) checkCount(current, `before ${line.place}`, lines, fixes);

      const section = openSection(line, heading, unread);
      sections.push(section);
      unread = unread.filter((list) => list !== section.list);
    }
  }

  for (const last of sections.slice(-1)) checkCount(last, "before the input ends", lines, fixes);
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

function checkCount(section: Section, end: string, lines: readonly Line[], fixes: Fixes): void {
  const { list, place, isLabelled, count, entries } = section;

  // A line that isn't a pair explains a wrong count better than the count does.
  if (list !== "players") for (const entry of entries) readJump(entry, undefined);
  else if (!isLabelled && entries.length > 0 && entries.every(isPair))
    throw errorAt(
      place,
      'a third list names the players, but this has pairs; label it "snakes" or "players"',
    );
  if (count === undefined || count === entries.length) return;

  const cause = `the number of ${list} is ${count}, but the list has ${entries.length} ${end}`;
  const fix = ["correct the count or the list"];
  if (list === "snakes" && !isLabelled) {
    if (count >= Math.max(highestCell(lines), 2))
      fix.push(`if it is the size, remove it and ${fixes.giveSize(count)}`);
    else if (entries.length === 0) fix.push("if it counts the boards, remove it and keep one board");
  }
  throw errorAt(place, [cause, ...fix].join("; "));
}
