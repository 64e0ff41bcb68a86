import { RuleError } from "../refusal.js";
import type { Board } from "./board.js";
import { jumpEnds } from "./move-piece.js";
import type { MoveRules } from "./move-rules.js";

// A move is stored and sent with every jump that it took. Unlimited, one game could take over a gigabyte.
const MAX_CHAINED_JUMPS = 100;

/** Throws INVALID_BOARD if a move could take more jumps than a stored game allows. */
export function checkChainLengths(board: Board, { singleJump }: MoveRules): void {
  if (singleJump) return;

  const ends = jumpEnds(board);
  for (const start of ends.keys()) {
    let jumps = 0;
    for (let end = ends.get(start); end !== undefined; end = ends.get(end)) {
      if (++jumps <= MAX_CHAINED_JUMPS) continue;

      throw new RuleError(
        "INVALID_BOARD",
        `over ${MAX_CHAINED_JUMPS} jumps follow one another from cell ${start}, too many for a game; shorten the chain`,
      );
    }
  }
}
