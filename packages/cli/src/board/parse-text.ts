import { MAX_SIZE, MIN_SIZE } from "@ladders/rules";
import { UsageError } from "../usage-error.js";
import { errorAt, type Input, type Located, type Pair, quoted } from "./input.js";
import {
  cleanLine,
  type Heading,
  headingOf,
  isPair,
  type Line,
  type List,
  readName,
  readPair,
} from "./text-line.js";

const SIZE_LINE = /^(?:board )?(?:size|cells)\W*(\d+)$|^(\d+) (?:cells|squares)$/i;

export interface ParseOptions {
  /** Whether the board comes from elsewhere, so that the text may hold only the players. */
  readonly boardIsOptional?: boolean | undefined;
}

/** One list of the text form. */
interface Section {
  readonly list: List;
  readonly place: string;
  readonly isLabelled: boolean;
  count: number | undefined;
  readonly entries: Line[];
}

/** Reads the text form: a count and a list each of snakes, ladders and, optionally, players. */
export function parseText(text: string, { boardIsOptional = false }: ParseOptions = {}): Input {
  const lines = text.split(/\r\n?|\n/).flatMap((line, index) => cleanLine(line, `line ${index + 1}`) ?? []);
  const start = findStart(lines);
  const body = lines.slice(start);

  const hasOnlyPlayers = boardIsOptional && !body.some(isPair) && body[0]?.value !== "0";
  const sections = splitSections(
    body,
    hasOnlyPlayers ? ["players", "snakes", "ladders"] : ["snakes", "ladders", "players"],
  );
  if (!boardIsOptional) requireBoard(sections, body);

  const { snakes, ladders, notes } = readJumps(sections);
  const players = sections.get("players");
  return {
    snakes,
    ladders,
    players: players && { value: players.entries.map(readName), place: players.place },
    notes: [...titleNotes(lines.slice(0, start)), ...notes],
  };
}

/** The index of the first count. What comes before it is a title. */
function findStart(lines: readonly Line[]): number {
  const [first] = lines;
  if (!first) throw new UsageError("the input is empty; `ladders play --help` shows its form");

  for (const [index, line] of lines.entries()) {
    if (headingOf(line)) return index;

    const [, size = "", sizeFirst = ""] = SIZE_LINE.exec(line.value) ?? [];
    if (size || sizeFirst) {
      throw errorAt(
        line.place,
        `the board's size doesn't go in the input; remove this line and pass --size ${size}${sizeFirst}`,
      );
    }
    if (isPair(line) || !/\p{L}/u.test(line.value)) {
      throw errorAt(
        line.place,
        `expected the number of snakes, but found ${quoted(line.value)}; start each list with its count (a board's size goes in --size)`,
      );
    }
  }

  throw errorAt(
    first.place,
    `expected the number of snakes, but found ${quoted(first.value)}; if this is another board tool's report, give that tool --json`,
  );
}

/** A title with a number in it may have been meant as a setting. */
function titleNotes(titles: readonly Line[]): string[] {
  const doubtful = titles.find(({ value }) => /\d/.test(value));
  return doubtful ? [`${doubtful.place} was skipped as a title`] : [];
}

function requireBoard(sections: ReadonlyMap<List, Section>, lines: readonly Line[]): void {
  for (const list of ["snakes", "ladders"] as const) {
    if (sections.has(list)) continue;
    throw errorAt(
      lines.at(-1)?.place ?? "line 1",
      `the input ends without the number of ${list}; add them, or the line "${list}: 0"`,
    );
  }
}

function readJumps(sections: ReadonlyMap<List, Section>): Pick<Input, "snakes" | "ladders" | "notes"> {
  const pairsOf = (list: "snakes" | "ladders") =>
    sections.get(list)?.entries.map((line) => readPair(line, list)) ?? [];
  const first = pairsOf("snakes");
  const second = pairsOf("ladders");

  const isLabelled = sections.get("snakes")?.isLabelled || sections.get("ladders")?.isLabelled;
  const looksSwapped = first.length + second.length > 0 && first.every(rises) && second.every(falls);
  if (isLabelled || !looksSwapped) return { snakes: first, ladders: second, notes: [] };

  const note = "the first list rises and the second falls, so they were read as the ladders, then the snakes";
  return { snakes: second, ladders: first, notes: [note] };
}

function rises({ value: [from, to] }: Located<Pair>): boolean {
  return to > from;
}

function falls({ value: [from, to] }: Located<Pair>): boolean {
  return to < from;
}

/** Groups lines, the first of which is a heading, into lists. Bare counts open the lists in the order given. */
function splitSections(lines: readonly Line[], order: readonly List[]): Map<List, Section> {
  const sections = new Map<List, Section>();
  let current: Section | undefined;

  for (const line of lines) {
    const heading = headingOf(line);

    if (current && heading && isCountOnOwnLine(current, heading)) {
      current.count = heading.count;
    } else if (current && (!heading || isEntry(current, heading, sections))) {
      current.entries.push(line);
    } else {
      if (current) checkSection(current, sections.size === 1, line);
      current = openSection(
        line,
        heading,
        order.filter((list) => !sections.has(list)),
      );
      sections.set(current.list, current);
    }
  }

  if (current) checkSection(current, false, undefined);
  return sections;
}

/** As in "Snakes:" followed by "3". */
function isCountOnOwnLine(current: Section, heading: Heading): boolean {
  return current.count === undefined && current.entries.length === 0 && heading.list === undefined;
}

/** "007" and "Player 1" look like headings, but among the players they are names. */
function isEntry(current: Section, { list }: Heading, sections: ReadonlyMap<List, Section>): boolean {
  if (current.list !== "players") return false;
  if (list !== undefined) return sections.has(list);

  const isFull = current.count !== undefined && current.entries.length >= current.count;
  return !isFull || sections.has("snakes");
}

function openSection({ place }: Line, heading: Heading | undefined, unread: readonly List[]): Section {
  const list = heading?.list ?? unread[0];
  if (!list || !unread.includes(list)) {
    throw errorAt(
      place,
      `the ${list ?? "lists"} were given already; remove this line, or join the two lists`,
    );
  }
  return { list, place, isLabelled: heading?.list !== undefined, count: heading?.count, entries: [] };
}

function checkSection(section: Section, isFirst: boolean, next: Line | undefined): void {
  const { list, place, isLabelled, count, entries } = section;

  // A line that isn't a pair explains a wrong count better than the count does.
  if (list !== "players") for (const entry of entries) readPair(entry, list);
  if (count === undefined || count === entries.length) return;

  if (isFirst && next && !isLabelled && entries.length === 0 && count >= MIN_SIZE && count <= MAX_SIZE) {
    throw errorAt(
      place,
      `this counts ${count} snakes, but ${next.place} is no pair of cells; if it is the board's size, remove it and pass --size ${count}`,
    );
  }

  const end = next ? `before ${next.place}` : "before the input ends";
  throw errorAt(
    place,
    `the number of ${list} is ${count}, but the list has ${entries.length} ${end}; correct the count or the list`,
  );
}
