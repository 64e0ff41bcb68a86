import type { proto } from "@ladders/client/web";
import { boardFromProto } from "@ladders/contracts";
import { boardLayout, CELL_SIZE } from "@ladders/drawing";
import { useMemo, useState } from "preact/hooks";
import { isToRoll, isTurnBased } from "../game/state.js";
import { t } from "../language/translate.js";
import { BoardPicture, Spotlight } from "./board-picture.js";
import { Pieces } from "./pieces.js";
import { describePath, shortestPathFrom } from "./shortest-path.js";
import type { PieceView } from "./use-pieces.js";
import { describeChain, useSpotlight } from "./use-spotlight.js";
import { useFollowing, useShowing, useZoom } from "./use-zoom.js";

const SMALLEST_PIECE_PX = 20;

// The room that the tools need, to lie beside the start's tab rather than below it.
const TOOLS_HEIGHT_PX = 26;
const TOOLS_WIDTH_PX = 225;

interface Props {
  readonly game: proto.Game;
  readonly pieces: readonly PieceView[];
  readonly myId: string | undefined;
  /** Where the shortest path starts, for a player who is still playing. For others it starts at the piece in turn. */
  readonly myCell: number | undefined;
}

/** The board, as large as its box allows, with its tools in one line below. */
export function BoardPanel({ game, pieces, myId, myCell }: Props) {
  const board = useMemo(() => boardFromProto(game.board), [game.board]);
  const layout = useMemo(() => boardLayout(board), [board]);

  const inTurn = pieceInTurn(game, pieces);

  const [showsPath, setShowsPath] = useState(false);
  const fromCell = showsPath ? (myCell ?? inTurn?.cell ?? board.startCell) : undefined;
  const route = useMemo(
    () => (fromCell === undefined ? undefined : shortestPathFrom(game, fromCell)),
    [board, fromCell],
  );

  const piece = myCell === undefined ? "other" : "mine";
  const origin = fromCell === board.startCell ? "start" : piece;

  const spotlight = useSpotlight(board, game.rules?.singleJump ?? false);
  const zoom = useZoom(layout);
  useFollowing(zoom, pieceToFollow(game, pieces, myId));
  useShowing(zoom, layout, spotlight.isByKey ? spotlight.jumps[0]?.fromCell : undefined);

  const { cellPx = CELL_SIZE } = zoom;
  const hasRoomBesideTab = cellPx >= TOOLS_HEIGHT_PX && (layout.columns - 1) * cellPx >= TOOLS_WIDTH_PX;
  const sizes = {
    "--cell": `${cellPx}px`,
    "--across": layout.width / CELL_SIZE,
    "--down": layout.height / CELL_SIZE,
  };

  return (
    <section
      class="board-panel"
      aria-label={t("board.title")}
      style={sizes}
      data-zoomed={zoom.isZoomed}
      data-beside-tab={board.startCell === 0 && hasRoomBesideTab && !zoom.isZoomed}
    >
      <div
        ref={zoom.frame}
        class="board-frame"
        role="application"
        aria-label={t("board.keys")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application is a control, which takes its own keys
        tabIndex={0}
        {...spotlight.keyHandlers}
      >
        <div class="board" {...spotlight.pointerHandlers}>
          <BoardPicture board={board} route={route} />
          {spotlight.jumps.length > 0 && <Spotlight board={board} jumps={spotlight.jumps} />}
          <Pieces
            layout={layout}
            pieces={pieces}
            highlightedId={myId ?? inTurn?.seat.playerId}
            scale={Math.max(1, SMALLEST_PIECE_PX / (cellPx || 1))}
          />
        </div>
      </div>

      <div class="board-tools">
        <label class="switch">
          <input type="checkbox" checked={showsPath} onChange={() => setShowsPath(!showsPath)} />
          {t("board.shortestPath")}
        </label>
        {zoom.isOffered && (
          <button type="button" class="zoom" onClick={zoom.toggle}>
            {zoom.isZoomed ? t("board.zoomOut") : t("board.zoomIn")}
          </button>
        )}
        <p class="jump-caption" data-hint={t("board.keysHint")} role="status">
          {describeChain(spotlight.jumps)}
        </p>
      </div>
      <p class="path-caption hint" role="status">
        {route && describePath(route, origin, fromCell)}
      </p>
    </section>
  );
}

/** In a turn-based game, the piece whose move is being shown, or else the one that is to roll. */
function pieceInTurn(game: proto.Game, pieces: readonly PieceView[]): PieceView | undefined {
  if (!isTurnBased(game)) return undefined;
  return (
    pieces.find(({ throwIndex }) => throwIndex !== undefined) ?? pieces.find(({ seat }) => isToRoll(seat))
  );
}

/** In lockstep a player follows their own piece. Otherwise it is the one that moves, or that is about to. */
function pieceToFollow(game: proto.Game, pieces: readonly PieceView[], myId: string | undefined) {
  const mine = pieces.find(({ seat }) => seat.playerId === myId);
  if (!isTurnBased(game)) return mine ?? pieces[0];
  return pieces.find(({ step }) => step) ?? pieceInTurn(game, pieces) ?? mine;
}
