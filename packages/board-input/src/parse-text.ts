import { checkFirstPair, withoutTitle } from "./first-lines.js";
import { errorAt, type Fixes, type Input, type Kind, kindOf, setOnce, type WrittenJump } from "./input.js";
import { headingOf, isPair, type Line, readJump, readName, splitPairs } from "./text-line.js";

export interface ReadOptions {
  readonly fixes: Fixes;
  /** Whether a bare list may be the players, with no board before it. */
  readonly boardIsOptional?: boolean;
}

/** Reads lists of snakes, ladders and players, each under a count, a label, both or neither. */
export function parseText(written: readonly Line[], input: Input, kind: Kind, options: ReadOptions): void {
  const lines = withoutTitle(written.flatMap(splitPairs), options.fixes);
  checkFirstPair(lines, options.fixes);

  const hasOnlyPlayers = options.boardIsOptional && !lines.some(isPair) && lines[0]?.value !== "0";
  const order = hasOnlyPlayers ? ["players"] : ["snakes", "ladders", "players"];
  const lists = splitLists(lines, order, options.fixes);
  for (const { entries, place } of lists.filter(({ name }) => name === "players"))
    setOnce(input, "players", { value: entries.map(readName), place }, place);

  // A lone list with no label may hold either kind, or both.
  const boardLists = lists.filter(({ name }) => name !== "players");
  const isBare = !boardLists.some(({ label }) => label);
  const jumps = boardLists.flatMap(({ name, entries }) =>
    entries.map((line) => readJump(line, isBare && boardLists.length === 1 ? kind : kindOf(name))),
  );

  const isReversed = ({ kind, from, to }: WrittenJump) => kind === (to > from ? "snake" : "ladder");
  const isSwapped = isBare && boardLists.length > 1 && jumps.length > 0 && jumps.every(isReversed);
  if (isSwapped) input.notes.add("the lists were read as the ladders, then the snakes");

  for (const jump of jumps) input.jumps.push(isSwapped ? { ...jump, kind: undefined } : jump);
}

type List = Readonly<{ name: string; label: string | undefined; place: string; entries: readonly Line[] }>;

/** Cuts the lines into lists. A list without a label takes the first of the `unread` names. */
function splitLists(lines: readonly Line[], unread: readonly string[], fixes: Fixes): List[] {
  const [first, second] = lines;
  if (!first) return [];

  const { place } = first;
  const heading = headingOf(first);
  const name = heading?.list ?? unread[0] ?? "lists";
  if (!unread.includes(name)) throw errorAt(place, `the ${name} were given already; join the two lists`);

  // A count may stand on the line below its label.
  const hasCountBelow = heading && heading.count === undefined && /^\d+$/.test(second?.value ?? "");
  const count = hasCountBelow ? Number(second?.value) : heading?.count;
  const below = lines.slice(hasCountBelow ? 2 : heading ? 1 : 0);

  // "007" and "Player 1" are names among the players, and a lone number is half a pair in a list with no count.
  const others = unread.filter((other) => other !== name);
  const end = below.findIndex((line) => {
    const next = headingOf(line);
    if (name === "players") return others.includes(next?.list ?? "");
    return count === undefined ? next?.list : next;
  });
  const entries = end < 0 ? below : below.slice(0, end);

  // A wrong line explains a wrong count better than the count does.
  for (const entry of entries) name === "players" ? checkName(entry) : readJump(entry);
  if (count !== undefined && count !== entries.length) {
    const fix = `correct the count or the list, or remove this line if it counts something else; ${fixes.size}`;
    throw errorAt(place, `the number of ${name} is ${count}, but the list has ${entries.length}; ${fix}`);
  }
  return [
    { name, label: heading?.list, place, entries },
    ...splitLists(below.slice(entries.length), others, fixes),
  ];
}

function checkName(line: Line): void {
  if (isPair(line) || /^(board )?size\W*\d/i.test(line.value))
    throw errorAt(
      line.place,
      "this is among the players, but looks like part of the board; move or remove it",
    );
}
