import type { proto } from "@ladders/client/web";
import { server } from "../calls/server.js";
import { type Answer, useAnswer } from "../calls/use-answer.js";

/** The shortest way home from a cell, as board-service finds it. Without a cell, nothing is asked. */
export function useShortestPath(
  { board, rules }: proto.Game,
  cell: number | undefined,
): Answer<proto.Solution> {
  return useAnswer(String(cell), async (signal) => {
    if (cell === undefined) return undefined;

    const { solution } = await server.board.solveBoard(
      { board: { ...board, startCell: cell }, rules },
      { signal },
    );
    return solution;
  });
}
