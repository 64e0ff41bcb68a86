// What somebody has chosen to play, and the board that follows from it.

import {
  type Board,
  type BoardName,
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
import { asSentence } from "../language/formats.js";
import { t } from "../language/translate.js";

export type BoardKind = BoardName | "generated" | "own";

export interface Choice {
  readonly boardKind: BoardKind;
  /** Of the generated board. Undefined if the server will draw one. */
  readonly seed: string | undefined;
  readonly generatedSize: number;
  /** The last game's generated board, which is played again until another is asked for. */
  readonly keptBoard: Board | undefined;
  readonly ownText: string;
  /** What `ownText` says. Undefined while it is empty, or being read. */
  readonly ownBoard: OwnBoard | undefined;
  /** The rules that `ownText` last gave, as JSON. Only a change in them replaces those that were chosen by hand. */
  readonly ownRulesJson: string | undefined;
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
  keptBoard: undefined,
  ownRulesJson: undefined,
  ownText: "",
  ownBoard: undefined,
  ownSize: undefined,
  rules: STANDARD_RULES,
  tableRules: { bump: false, playForPlaces: false },
};

/** The start button says what to do about it. */
export const NO_BOARD_YET: Problem = { problem: "" };

/** The reader and the rules are shared with the command, and say what is wrong in English. */
export function boardProblem(detail: string): Problem {
  return { problem: t("choose.badBoard", { detail }) };
}

/** For a text that gives no board at all. */
export function unreadable(problem: Problem): OwnBoard {
  return { rules: undefined, notes: [], boardFor: () => problem };
}

/** The board, which a game can always be finished on; no board if the server will draw it. */
export function boardOfChoice(choice: Choice): { board: Board | undefined } | Problem {
  try {
    const board = uncheckedBoard(choice);
    if (board === undefined) return { board };
    if ("problem" in board) return board;

    if (!unwinnableBecause(solveBoard(board, choice.rules))) return { board };

    // Only a board of one's own has snakes that can be removed.
    return { problem: t("choose.unwinnable", { kind: choice.boardKind }) };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return boardProblem(asSentence(error.message));
  }
}

function uncheckedBoard({ boardKind, keptBoard, seed, generatedSize, ownBoard, ownSize, rules }: Choice) {
  if (boardKind === "own") return ownBoard?.boardFor(ownSize, rules) ?? NO_BOARD_YET;
  if (boardKind !== "generated") return namedBoard(boardKind);
  if (keptBoard || seed === undefined) return keptBoard;

  // For the standard rules, so that the board stays as it is while the house rules are chosen.
  return generateBoard(seed, { size: generatedSize, tidy: true }, STANDARD_RULES).board;
}
