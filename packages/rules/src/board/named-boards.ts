import { invalidField } from "../refusal.js";
import type { Board } from "./board.js";

export const BOARD_NAMES = ["classic", "quick"] as const;

export type BoardName = (typeof BOARD_NAMES)[number];

const BOARDS: Record<BoardName, Board> = {
  // Milton Bradley's layout.
  classic: {
    size: 100,
    startCell: 0,
    snakes: [
      { head: 16, tail: 6 },
      { head: 47, tail: 26 },
      { head: 49, tail: 11 },
      { head: 56, tail: 53 },
      { head: 62, tail: 19 },
      { head: 64, tail: 60 },
      { head: 87, tail: 24 },
      { head: 93, tail: 73 },
      { head: 95, tail: 75 },
      { head: 98, tail: 78 },
    ],
    ladders: [
      { bottom: 1, top: 38 },
      { bottom: 4, top: 14 },
      { bottom: 9, top: 31 },
      { bottom: 21, top: 42 },
      { bottom: 28, top: 84 },
      { bottom: 36, top: 44 },
      { bottom: 51, top: 67 },
      { bottom: 71, top: 91 },
      { bottom: 80, top: 100 },
    ],
  },
  // For small children: more ladders than snakes, no long fall, and nothing crosses.
  quick: {
    size: 30,
    startCell: 0,
    snakes: [
      { head: 11, tail: 1 },
      { head: 17, tail: 5 },
      { head: 27, tail: 15 },
    ],
    ladders: [
      { bottom: 3, top: 16 },
      { bottom: 7, top: 19 },
      { bottom: 12, top: 23 },
      { bottom: 20, top: 28 },
    ],
  },
};

function isBoardName(name: string): name is BoardName {
  return Object.hasOwn(BOARDS, name);
}

/** Throws INVALID_REQUEST for a name that isn't one of `BOARD_NAMES`. */
export function namedBoard(name: string): Board {
  if (!isBoardName(name)) throw invalidField("board_name", `must be ${BOARD_NAMES.join(" or ")}`);
  return BOARDS[name];
}
