import type { proto } from "@ladders/client/web";
import { boardFromProto, rulesFromProto } from "@ladders/contracts";
import { STANDARD_SIZE } from "@ladders/rules";
import { useMemo, useState } from "preact/hooks";
import { ErrorMessage } from "../components/error-message.js";
import { countOf } from "../wording.js";
import { GameBoard, type PieceView } from "./game-board.js";
import { rulesFromCell, useShortestPath } from "./use-shortest-path.js";

const ROLLS_LISTED = 20;

interface Props {
  readonly game: proto.Game;
  readonly pieces: readonly PieceView[];
  readonly myId: string | undefined;
  /** Where the shortest path starts, for a player who is still playing. */
  readonly myCell: number | undefined;
}

/** The board, with its switch for the shortest path. */
export function BoardPanel({ game, pieces, myId, myCell }: Props) {
  const [showsPath, setShowsPath] = useState(false);
  const board = useMemo(() => boardFromProto(game.board), [game.board]);

  const fromCell = myCell ?? board.startCell;
  const { value: solution, error } = useShortestPath(game, showsPath ? fromCell : undefined);
  const route = useMemo(
    () => solution && { path: solution.path, rules: rulesFromProto(rulesFromCell(game, fromCell)) },
    [solution],
  );

  return (
    <section
      class="board-panel"
      aria-label="Board"
      data-start-tab={board.startCell === 0 && board.size === STANDARD_SIZE}
    >
      <GameBoard board={board} pieces={pieces} myId={myId} route={route} />
      <div class="path-switch">
        <label class="switch">
          <input type="checkbox" checked={showsPath} onChange={() => setShowsPath(!showsPath)} />
          Shortest path
        </label>
        <p class="hint" role="status">
          {solution && describePath(solution, fromCell === board.startCell)}
        </p>
      </div>
      <ErrorMessage error={error} />
    </section>
  );
}

function describePath({ path }: proto.Solution, isFromStart: boolean): string {
  const length = `${countOf(path.length, "move")} from ${isFromStart ? "the start" : "your piece"}`;
  const rolls = path.map(({ roll, dice }) => (dice.length > 0 ? dice.join("-") : roll));
  return path.length > ROLLS_LISTED ? length : `${length}: ${rolls.join(", ")}`;
}
