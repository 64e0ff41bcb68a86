import type { DiceShape } from "./fair-dice.js";

/** The chance of each sum of the dice, from the smallest to the largest. */
export function rollChances({ diceCount, diceFaces }: DiceShape): number[] {
  // Counting in whole numbers leaves one rounding, in the last division.
  let ways = [1];
  for (let die = 0; die < diceCount; die++) {
    const before = ways;
    ways = Array.from({ length: before.length + diceFaces - 1 }, (_, index) =>
      sum(before.slice(Math.max(0, index - diceFaces + 1), index + 1)),
    );
  }

  const outcomes = sum(ways);
  return ways.map((count) => count / outcomes);
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
