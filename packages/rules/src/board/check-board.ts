import { RuleError } from "../refusal.js";
import type { Board } from "./board.js";
import { boardFaults } from "./board-faults.js";
import { MAX_DICE_COUNT, MAX_DICE_FACES, type MoveRules } from "./move-rules.js";
import { checkField } from "./range.js";

// The message has to fit in a gRPC trailer.
const MAX_LISTED_LENGTH = 1700;

/** Throws INVALID_REQUEST for dice that don't exist. */
export function checkMoveRules({ diceCount, diceFaces }: MoveRules): void {
  checkField("rules.dice_count", diceCount, 1, MAX_DICE_COUNT);
  checkField("rules.dice_faces", diceFaces, 1, MAX_DICE_FACES);
}

/** Throws INVALID_REQUEST for bad rules, and INVALID_BOARD with as many of the board's faults as fit. */
export function checkBoard(board: Board, rules: MoveRules): void {
  checkMoveRules(rules);

  const faults = boardFaults(board, rules);
  if (faults.length === 0) return;

  const listed: string[] = [];
  for (const { message } of faults) {
    if ([...listed, message].join("; ").length > MAX_LISTED_LENGTH) break;
    listed.push(message);
  }

  const unlisted = faults.length - listed.length;
  if (unlisted > 0) listed.push(`and ${unlisted} more`);
  throw new RuleError("INVALID_BOARD", listed.join("; "));
}
