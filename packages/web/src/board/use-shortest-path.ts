import type { proto } from "@ladders/client/web";
import { reader } from "../player/player.js";
import { type QueryResult, useQuery } from "../server/calls.js";

/** The path's first cell is sent as the board's start cell, but a piece that has left the real one needs no entry roll. */
export function rulesFromCell({ board, rules }: proto.Game, cell: number): proto.MoveRules | undefined {
  return rules && cell !== board?.startCell ? { ...rules, entryRolls: [] } : rules;
}

/** The shortest path from a cell, as board-service finds it. Without a cell, nothing is asked. */
export function useShortestPath(game: proto.Game, cell: number | undefined): QueryResult<proto.Solution> {
  return useQuery(String(cell), async (signal) => {
    if (cell === undefined) return undefined;

    const { solution } = await reader.value.board.solveBoard(
      { board: { ...game.board, startCell: cell }, rules: rulesFromCell(game, cell) },
      { signal },
    );
    return solution;
  });
}
