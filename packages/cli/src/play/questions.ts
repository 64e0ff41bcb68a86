import { checkedBoard } from "../board-input/check-input.js";
import { faultAt, type Located, type Pair, quoted } from "../board-input/input.js";
import { headingOf, type Line, type List, readName, readPair } from "../board-input/text-line.js";
import type { BoardOptions } from "../commands/board-options.js";
import { Dialogue } from "./dialogue.js";
import { checkNames, checkPlayerCount } from "./players.js";
import { type WinnableBoard, winnableBoard } from "./winnable-board.js";

const QUESTIONS = {
  snakes: { count: "Enter no. of snakes : ", entries: "Enter head and tail position of each snake\n" },
  ladders: { count: "Enter no. of Ladders : ", entries: "Enter start and end position of each ladder\n" },
  players: { count: "Enter no. of players : ", entries: "Enter name of each player \n" },
};

/** Asks at the terminal for whichever of the board and the players is missing. */
export async function askForTheRest(
  board: WinnableBoard | undefined,
  names: string[] | undefined,
  options: BoardOptions,
): Promise<{ board: WinnableBoard; names: string[] }> {
  const dialogue = new Dialogue(process.stdin, process.stderr);
  try {
    return {
      board: board ?? (await askBoard(dialogue, options)),
      names: names ?? (await askPlayers(dialogue)),
    };
  } finally {
    dialogue.close();
  }
}

/** Each jump is checked as it is typed. That a board is unwinnable shows only at its end, so it is asked for anew. */
export async function askBoard(dialogue: Dialogue, options: BoardOptions): Promise<WinnableBoard> {
  // No answer could mend a fault of the options themselves.
  const { size } = checkedBoard({ snakes: [], ladders: [] }, options).board;

  for (;;) {
    const snakes = await askJumps(dialogue, "snakes", size - 2, (snakes) =>
      checkedBoard({ snakes, ladders: [] }, options),
    );
    const room = size - 1 - snakes.length;
    const ladders = await askJumps(dialogue, "ladders", room, (ladders) =>
      checkedBoard({ snakes, ladders }, options),
    );

    try {
      return winnableBoard(checkedBoard({ snakes, ladders }, options));
    } catch (error) {
      dialogue.explain(error);
    }
  }
}

export async function askPlayers(dialogue: Dialogue): Promise<string[]> {
  const count = await askCount(dialogue, "players", checkPlayerCount);
  const names = await askEntries(dialogue, "players", count, readName, checkNames);
  return names.map(({ value }) => value);
}

async function askJumps(
  dialogue: Dialogue,
  list: "snakes" | "ladders",
  room: number,
  check: (jumps: readonly Located<Pair>[]) => void,
): Promise<Located<Pair>[]> {
  const count = await askCount(dialogue, list, ({ value, place }) => {
    if (value > room)
      throw faultAt(place, `the board has room for ${room}, not ${value}; a board's size goes in --size`);
  });
  return askEntries(dialogue, list, count, (line) => readPair(line, list), check);
}

function askCount(dialogue: Dialogue, list: List, check: (count: Located<number>) => void): Promise<number> {
  const question = QUESTIONS[list].count;
  dialogue.say(question);

  return dialogue.answer(question, list, (line) => {
    const { count, list: label = list } = headingOf(line) ?? {};
    if (count === undefined || label !== list) {
      throw faultAt(list, `expected their number, such as "3", but found ${quoted(line.value)}`);
    }

    check({ value: count, place: list });
    return count;
  });
}

async function askEntries<Entry>(
  dialogue: Dialogue,
  list: List,
  count: number,
  read: (line: Line) => Entry,
  check: (entries: readonly Entry[]) => void,
): Promise<Entry[]> {
  const question = QUESTIONS[list].entries;
  if (count > 0) dialogue.say(question);

  let entries: Entry[] = [];
  while (entries.length < count) {
    const place = `${list.slice(0, -1)} ${entries.length + 1} of ${count}`;
    entries = await dialogue.answer(question, place, (line) => {
      const longer = [...entries, read(line)];
      check(longer);
      return longer;
    });
  }
  return entries;
}
