import {
  errorAt,
  headingOf,
  kindOf,
  type Line,
  type Located,
  quoted,
  readJump,
  readName,
  type WrittenJump,
} from "@ladders/board-input";
import type { BoardOptions } from "../board/board-options.js";
import { requireWinnable, validateBoard, type WinnableBoard } from "../board/validate-board.js";
import { checkNames, checkPlayerCount } from "./players.js";
import type { Prompter } from "./prompter.js";

const QUESTIONS = {
  snakes: { count: "Enter no. of snakes : ", entries: "Enter head and tail position of each snake\n" },
  ladders: { count: "Enter no. of Ladders : ", entries: "Enter start and end position of each ladder\n" },
  players: { count: "Enter no. of players : ", entries: "Enter name of each player \n" },
};

type List = keyof typeof QUESTIONS;

/** Each jump is checked as it is typed. That a board is unwinnable shows only at its end, so it is asked for anew. */
export async function askBoard(prompter: Prompter, options: BoardOptions): Promise<WinnableBoard> {
  // No answer could fix a problem with the options themselves.
  const { size } = validateBoard({ jumps: [] }, options).board;

  for (;;) {
    const snakes = await askJumps(prompter, "snakes", size - 2, (jumps) =>
      validateBoard({ jumps: [...jumps] }, options),
    );
    const room = size - 1 - snakes.length;
    const ladders = await askJumps(prompter, "ladders", room, (ladders) =>
      validateBoard({ jumps: [...snakes, ...ladders] }, options),
    );

    try {
      return requireWinnable(validateBoard({ jumps: [...snakes, ...ladders] }, options));
    } catch (error) {
      prompter.explain(error);
    }
  }
}

export async function askPlayers(prompter: Prompter): Promise<string[]> {
  const count = await askCount(prompter, "players", checkPlayerCount);
  const names = await askEntries(prompter, "players", count, readName, checkNames);
  return names.map(({ value }) => value);
}

async function askJumps(
  prompter: Prompter,
  list: "snakes" | "ladders",
  room: number,
  check: (jumps: readonly WrittenJump[]) => void,
): Promise<WrittenJump[]> {
  const count = await askCount(prompter, list, ({ value, place }) => {
    if (value > room)
      throw errorAt(place, `the board has room for ${room}, not ${value}; a board's size goes in --size`);
  });
  return askEntries(prompter, list, count, (line) => readJump(line, kindOf(list)), check);
}

function askCount(prompter: Prompter, list: List, check: (count: Located<number>) => void): Promise<number> {
  const question = QUESTIONS[list].count;
  prompter.say(question);

  return prompter.answer(question, list, (line) => {
    const { count, list: label = list } = headingOf(line) ?? {};
    if (count === undefined || label !== list) {
      throw errorAt(list, `expected their number, such as "3", but found ${quoted(line.value)}`);
    }

    check({ value: count, place: list });
    return count;
  });
}

async function askEntries<Entry>(
  prompter: Prompter,
  list: List,
  count: number,
  read: (line: Line) => Entry,
  check: (entries: readonly Entry[]) => void,
): Promise<Entry[]> {
  const question = QUESTIONS[list].entries;
  if (count > 0) prompter.say(question);

  let entries: Entry[] = [];
  while (entries.length < count) {
    const place = `${list.slice(0, -1)} ${entries.length + 1} of ${count}`;
    entries = await prompter.answer(question, place, (line) => {
      const longer = [...entries, read(line)];
      check(longer);
      return longer;
    });
  }
  return entries;
}
