// Where a board tool gets its board: from files, a pipe or --board.
import type { Command } from "commander";
import {
  addBoardOptions,
  type BoardOptions,
  boardNameOption,
  rulesOf,
  withNamedBoard,
} from "../../board/board-options.js";
import { readInput } from "../../board/read-input.js";
import { type BoardWithRules, validateBoard } from "../../board/validate-board.js";
import { UsageError } from "../../usage-error.js";

export function addBoardSource(command: Command): Command {
  command
    .argument("[files...]", "the board, as JSON, YAML, CSV or text, in one file or several (default: stdin)")
    .addOption(boardNameOption());
  return addBoardOptions(command);
}

export async function readBoard(files: readonly string[], options: BoardOptions): Promise<BoardWithRules> {
  if (options.board) {
    if (files.length > 0) throw new UsageError("give a file or --board, not both");
    return withNamedBoard(options.board, rulesOf(options));
  }

  if (files.length === 0 && process.stdin.isTTY) {
    throw new UsageError("name a file with a board, pipe one in, or pass --board classic");
  }
  return validateBoard(await readInput(files), options);
}
