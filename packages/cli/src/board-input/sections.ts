import { MAX_SIZE, MIN_SIZE } from "@ladders/rules";
import { faultAt } from "./input.js";
import { type Heading, headingOf, type Line, type List, readPair } from "./text-line.js";

/** One list of the text form. */
export interface Section {
  readonly list: List;
  readonly place: string;
  readonly isLabelled: boolean;
  count: number | undefined;
  readonly entries: Line[];
}

/** Groups lines, the first of which is a heading, into lists. Bare counts open the lists in the order given. */
export function splitSections(lines: readonly Line[], order: readonly List[]): Map<List, Section> {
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
    throw faultAt(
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
    throw faultAt(
      place,
      `this counts ${count} snakes, but ${next.place} is no pair of cells; if it is the board's size, remove it and pass --size ${count}`,
    );
  }

  const end = next ? `before ${next.place}` : "before the input ends";
  throw faultAt(
    place,
    `the number of ${list} is ${count}, but the list has ${entries.length} ${end}; correct the count or the list`,
  );
}
