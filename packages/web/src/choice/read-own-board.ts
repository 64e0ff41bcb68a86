// Loaded only for a board of one's own. The reader is the command's; only the advice differs.

import {
  boardOf,
  checkLength,
  decodeText,
  type Fixes,
  type Input,
  InputError,
  MAX_BOARD_BYTES,
  parseInput,
} from "@ladders/board-input";
import { checkMoveRules, moveRules, RuleError } from "@ladders/rules";
import { t } from "../language/translate.js";
import { boardProblem, type OwnBoard, type Problem, unreadable } from "./choice.js";

const FIXES: Fixes = {
  size: "a board's size goes in Cells",
  problems: {
    size: "correct it, or set Cells",
    startCell: "correct it, or raise Cells",
    bounce: "raise Cells, or choose other dice or another finish",
    offBoard: "correct the cell, or set Cells",
    direction: "give a snake's head first, and a ladder's foot",
    finalCell: "move it, or raise Cells",
    sharedStart: "move or remove one of them",
    cycle: "change one of them, or choose the house rule of one jump a throw",
  },
};

export async function readFile(file: File): Promise<{ text: string } | Problem> {
  try {
    checkLength(file.size, MAX_BOARD_BYTES, file.name, "board");
    return { text: decodeText(new Uint8Array(await file.arrayBuffer()), file.name) };
  } catch (error) {
    // Such as a folder, or a file that has gone since it was chosen.
    if (error instanceof DOMException) return { problem: t("choose.unreadableFile", { name: file.name }) };
    return problemOf(error);
  }
}

export async function readOwnBoard(text: string): Promise<OwnBoard> {
  try {
    checkLength(new Blob([text]).size, MAX_BOARD_BYTES, "the text", "board");
    return ownBoardOf(await parseInput([{ name: "", text }], { fixes: FIXES }));
  } catch (error) {
    return unreadable(problemOf(error));
  }
}

function ownBoardOf(input: Input): OwnBoard {
  const { size, startCell, players, jumps, notes, ...written } = input;
  const given = Object.fromEntries(Object.entries(written).filter(([, value]) => value !== undefined));
  const rules = moveRules(given);
  checkMoveRules(rules);

  return {
    // A text that gives any rule gives them all, as it does to the command.
    rules: Object.keys(given).length > 0 ? rules : undefined,
    notes: [
      ...[...notes].map((detail) => t("choose.note", { detail })),
      ...(players ? [t("choose.playersUnused")] : []),
    ],
    boardFor(chosenSize, chosenRules) {
      try {
        return boardOf(chosenSize === undefined ? input : { ...input, size: chosenSize }, chosenRules, FIXES);
      } catch (error) {
        return problemOf(error);
      }
    },
  };
}

function problemOf(error: unknown): Problem {
  if (error instanceof InputError || error instanceof RuleError) return boardProblem(error.message);
  throw error;
}
