import type { MoveGraph } from "./move-graph.js";

const NEGLIGIBLE = 1e-12;

/**
 * Entry n is the chance that one player finishes on exactly move n. The list ends at `lastMove`, or sooner
 * once the chance of a longer game is negligible.
 */
export function finishProbabilities(
  graph: MoveGraph,
  rollChances: readonly number[],
  lastMove: number,
): number[] {
  const { startCell, finalCell, rollCount, cells, destinations } = graph;
  const probabilities = [0];

  let before = new Array<number>(finalCell + 1).fill(0);
  let after = [...before];
  before[startCell] = 1;

  let unfinished = 1;
  while (probabilities.length <= lastMove && unfinished > NEGLIGIBLE) {
    for (const cell of cells) {
      const chance = before[cell] ?? 0;
      if (chance === 0) continue;

      for (let rollIndex = 0; rollIndex < rollCount; rollIndex++) {
        const toCell = destinations[cell * rollCount + rollIndex] ?? 0;
        after[toCell] = (after[toCell] ?? 0) + chance * (rollChances[rollIndex] ?? 0);
      }
    }
    probabilities.push(after[finalCell] ?? 0);

    // Summed afresh, since subtracting from 1 would leave mostly rounding error by the end.
    unfinished = 0;
    for (const cell of cells) unfinished += after[cell] ?? 0;

    [before, after] = [after, before.fill(0)];
  }
  return probabilities;
}
