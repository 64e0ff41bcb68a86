import type { proto } from "@ladders/client/web";
import { reader } from "../player/player.js";
import { type QueryResult, useQuery } from "../server/calls.js";

/** The shortest path from a cell, as board-service finds it. Without a cell, nothing is asked. */
export function useShortestPath(
  { board, rules }: proto.Game,
  cell: number | undefined,
): QueryResult<proto.Solution> {
  return useQuery(String(cell), async (signal) => {
    if (cell === undefined) return undefined;

    const { solution } = await reader.value.board.solveBoard(
      { board: { ...board, startCell: cell }, rules },
      { signal },
    );
    return solution;
  });
}
