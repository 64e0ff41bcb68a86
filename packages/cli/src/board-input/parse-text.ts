import { UsageError } from "../usage-error.js";
import { faultAt, type Input, type Located, type Pair, quoted } from "./input.js";
import { type Section, splitSections } from "./sections.js";
import { cleanLine, headingOf, isPair, type Line, type List, readName, readPair } from "./text-line.js";

export interface TextNeeds {
  /** Whether the board comes from elsewhere, so that the text may hold only the players. */
  readonly boardIsOptional?: boolean | undefined;
}

const SIZE_LINE = /^(?:board )?(?:size|cells)\W*(\d+)$|^(\d+) (?:cells|squares)$/i;

/** Reads the text form: a count and a list each of snakes, ladders and, optionally, players. */
export function parseText(text: string, { boardIsOptional = false }: TextNeeds = {}): Input {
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
      throw faultAt(
        line.place,
        `the board's size doesn't go in the input; remove this line and pass --size ${size}${sizeFirst}`,
      );
    }
    if (isPair(line) || !/\p{L}/u.test(line.value)) {
      throw faultAt(
        line.place,
        `expected the number of snakes, but found ${quoted(line.value)}; start each list with its count (a board's size goes in --size)`,
      );
    }
  }

  throw faultAt(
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
    throw faultAt(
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
