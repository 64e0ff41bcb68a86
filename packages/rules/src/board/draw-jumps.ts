import type { Board, BoardSpec } from "./board.js";
import type { MoveRules } from "./move-rules.js";
import type { Random } from "./seeded-random.js";

export type FullSpec = { readonly [Field in keyof BoardSpec]-?: number };

/** A valid board whose jumps all have cells of their own. There must be room for them. */
export function drawJumps(
  random: Random,
  { size, snakeCount, ladderCount }: FullSpec,
  rules: MoveRules,
): Board {
  // Several dice that must land exactly can't finish from the last few cells, so those get snakes first.
  const deadEnds = rules.overshoot === "stay" ? Math.min(rules.diceCount - 1, snakeCount) : 0;

  const freeCells: number[] = [];
  for (let cell = 1; cell < size - deadEnds; cell++) freeCells.push(cell);

  const takeCell = () => {
    const index = random(freeCells.length);
    const cell = freeCells[index] ?? 0;
    freeCells[index] = freeCells.at(-1) ?? 0;
    freeCells.pop();
    return cell;
  };

  const snakes = [];
  for (let index = 0; index < snakeCount; index++) {
    const one = index < deadEnds ? size - 1 - index : takeCell();
    const other = takeCell();
    snakes.push({ head: Math.max(one, other), tail: Math.min(one, other) });
  }

  // Only a ladder may touch the final cell.
  freeCells.push(size);

  const ladders = [];
  for (let index = 0; index < ladderCount; index++) {
    const one = takeCell();
    const other = takeCell();
    ladders.push({ bottom: Math.min(one, other), top: Math.max(one, other) });
  }
  return { size, startCell: 0, snakes, ladders };
}
