import type { proto } from "@ladders/client/web";
import { useRef } from "preact/hooks";
import { bestInReach, bumperSteps } from "./bumper-steps.js";
import { useShortestPath } from "./use-shortest-path.js";

interface Outlook {
  readonly earliestFinish: number;
  /** False if it is only a bound: for a spectator, or while board-service is away. */
  readonly isExact: boolean;
}

/** The soonest move on which a player could finish. It never comes down, so the last answer serves until the next. */
export function useEarliestFinish(game: proto.Game, mySeat: proto.Seat | undefined): Outlook {
  const known = useRef(0);
  const mayMatter = bestInReach(bumperSteps(game, Math.max(known.current, game.round))) !== undefined;
  const { value: solution, trouble } = useShortestPath(game, mayMatter ? mySeat?.cell : undefined);
  if (!mySeat) return { earliestFinish: game.round, isExact: false };

  known.current = Math.max(known.current, mySeat.moves + (solution?.shortestMoves ?? 1));
  return { earliestFinish: known.current, isExact: !trouble };
}
