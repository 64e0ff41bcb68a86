import { boardLayout, type Route } from "@ladders/drawing";
import type { Board } from "@ladders/rules";
import { BoardPicture } from "./board-picture.js";
import { placeInHuddle } from "./huddle.js";
import { Piece } from "./piece.js";
import type { PieceView } from "./use-pieces.js";

// On a larger board the pieces outgrow their cells, so that they can still be found.
const MAX_PIECES_ACROSS = 16;

interface Props {
  readonly board: Board;
  readonly pieces: readonly PieceView[];
  readonly myId: string | undefined;
  readonly route: Route | undefined;
}

export function GameBoard({ board, pieces, myId, route }: Props) {
  const layout = boardLayout(board);
  const zoom = Math.max(1, layout.columns / MAX_PIECES_ACROSS);

  function placementOf(piece: PieceView) {
    const huddle = piece.move ? [piece] : pieces.filter(({ cell, move }) => cell === piece.cell && !move);
    const { x, y, scale } = placeInHuddle(huddle.indexOf(piece), huddle.length);
    return { x: x * zoom, y: y * zoom, scale: scale * zoom };
  }

  return (
    <div class="board">
      <BoardPicture board={board} route={route} />
      {/* The list of players says in words where each piece is. */}
      <svg class="pieces" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
        {pieces.map((piece) => (
          <Piece
            key={piece.seat.playerId}
            piece={piece}
            layout={layout}
            placement={placementOf(piece)}
            isMine={piece.seat.playerId === myId}
          />
        ))}
      </svg>
    </div>
  );
}
