// What somebody has chosen to play, and the board that follows from it.
import {
  type Board,
  type BoardName,
  DICE_SEED_BYTES,
  generateBoard,
  type MoveRules,
  namedBoard,
  RuleError,
  STANDARD_RULES,
  STANDARD_SIZE,
  solveBoard,
  type TableRules,
  unwinnableBecause,
} from "@ladders/rules";
import { asSentence } from "../wording.js";

export type BoardKind = BoardName | "generated" | "own";

export interface Choice {
  readonly boardKind: BoardKind;
  /** Of the generated board. Undefined if the server will draw one. */
  readonly seed: string | undefined;
  readonly generatedSize: number;
  readonly ownText: string;
  /** What `ownText` says. Undefined while it is empty, or being read. */
  readonly ownBoard: OwnBoard | undefined;
  /** Overrides the size in `ownText`. */
  readonly ownSize: number | undefined;
  readonly rules: MoveRules;
  readonly tableRules: TableRules;
}

/** A text that has been read. Whether its board is valid depends on the size and the rules. */
export interface OwnBoard {
  /** Undefined if the text gives none. */
  readonly rules: MoveRules | undefined;
  /** What was guessed or skipped. */
  readonly notes: readonly string[];
  boardFor(size: number | undefined, rules: MoveRules): Board | Problem;
}

/** Why there can be no game. It may have several lines. */
export interface Problem {
  readonly problem: string;
}

export const STANDARD_CHOICE: Choice = {
  boardKind: "generated",
  seed: undefined,
  generatedSize: STANDARD_SIZE,
  ownText: "",
  ownBoard: undefined,
  ownSize: undefined,
  rules: STANDARD_RULES,
  tableRules: { bump: false, playForPlaces: false },
};

export const NO_BOARD_YET: Problem = { problem: "Open a file with your board, or paste it in." };

/** For a text that gives no board at all. */
export function unreadable(problem: Problem): OwnBoard {
  return { rules: undefined, notes: [], boardFor: () => problem };
}

/** In hex, for a board or for dice. */
export function randomSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(DICE_SEED_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The board, which a game can always be finished on; no board if the server will draw it. */
export function boardOfChoice(choice: Choice): { board: Board | undefined } | Problem {
  try {
    const board = uncheckedBoard(choice);
    if (board === undefined) return { board };
    if ("problem" in board) return board;

    const cause = unwinnableBecause(solveBoard(board, choice.rules));
    if (!cause) return { board };

    // Only a board of one's own has snakes that can be removed.
    const fix =
      choice.boardKind === "own"
        ? "remove a snake or change the house rules"
        : "choose other dice or another finish";
    return { problem: asSentence(`${cause.split(";")[0]}; ${fix}`) };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { problem: asSentence(error.message) };
  }
}

function uncheckedBoard({ boardKind, seed, generatedSize, ownBoard, ownSize, rules }: Choice) {
  if (boardKind === "own") return ownBoard?.boardFor(ownSize, rules) ?? NO_BOARD_YET;
  if (boardKind !== "generated") return namedBoard(boardKind);
  if (seed === undefined) return undefined;

  // For the standard rules, so that the board stays as it is while the house rules are chosen.
  return generateBoard(seed, { size: generatedSize, tidy: true }, STANDARD_RULES).board;
}
