import { checkedBoard, type RuledBoard } from "../board-input/check-input.js";
import { isTyped, readInput } from "../board-input/read-input.js";
import type { BoardOptions } from "../commands/board-options.js";
import { UsageError } from "../usage-error.js";

export async function readBoard(file: string | undefined, options: BoardOptions): Promise<RuledBoard> {
  if (file === undefined && isTyped(file)) {
    throw new UsageError("name a file with a board, or pipe one in, as from `ladders board generate`");
  }
  return checkedBoard(await readInput(file), options);
}
