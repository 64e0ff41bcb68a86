import type { proto } from "@ladders/client/web";
import { boardLayout, CELL_SIZE, cellCenter, type Layout, type Point, type Route } from "@ladders/drawing";
import { type Board, throwsOf } from "@ladders/rules";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { findMove } from "../game/history.js";
import { isOut } from "../game/state.js";
import { prefersReducedMotion } from "../media-queries.js";
import { BoardPicture } from "./board-picture.js";
import { durationOf, waypointsOf } from "./move-animation.js";
import { PieceShape } from "./piece-icon.js";

// A piece that has fallen further behind the game than this jumps to where it belongs.
const MAX_MOVES_BEHIND = 3;

// On a larger board the pieces outgrow their cells, so that they can still be found.
const MAX_PIECES_ACROSS = 16;

// The die tumbles first.
const START_DELAY_MS = 350;

export interface PieceView {
  readonly seat: proto.Seat;
  readonly seatIndex: number;
  /** Where the piece stands, or where its move began. */
  readonly cell: number;
  /** The move that is being animated. */
  readonly move: proto.Move | undefined;
  onArrival(): void;
}

/** The pieces as they are seen. Each follows its seat a move at a time. */
export function usePieces(game: proto.Game, events: readonly proto.GameEvent[]): PieceView[] {
  const [movesShown, setMovesShown] = useState(
    () => new Map(game.seats.map((seat) => [seat.playerId, seat.moves])),
  );
  const show = (playerId: string, moves: number) =>
    setMovesShown((shown) => (shown.get(playerId) === moves ? shown : new Map(shown).set(playerId, moves)));

  const pieces = game.seats.map((seat, seatIndex): PieceView => {
    const shown = movesShown.get(seat.playerId) ?? 0;
    const behind = seat.moves - shown;
    const isMoving =
      behind > 0 && behind <= MAX_MOVES_BEHIND && !prefersReducedMotion.value && !document.hidden;

    const move = isMoving ? findMove(events, seat.playerId, shown + 1) : undefined;
    return {
      seat,
      seatIndex,
      move,
      cell: move?.fromCell ?? seat.cell,
      onArrival: () => show(seat.playerId, shown + 1),
    };
  });

  useLayoutEffect(() => {
    for (const { seat, move } of pieces) if (!move) show(seat.playerId, seat.moves);
  });

  // A piece that is bumped stays until the one that bumps it has arrived.
  const comingBumps = pieces.flatMap(({ move }) => move?.bumps ?? []);
  return pieces.map((piece) => {
    const bump = comingBumps.find(({ playerId }) => playerId === piece.seat.playerId);
    return bump && !piece.move && piece.cell === bump.toCell ? { ...piece, cell: bump.fromCell } : piece;
  });
}

interface GameBoardProps {
  readonly board: Board;
  readonly pieces: readonly PieceView[];
  readonly myId: string | undefined;
  readonly route: Route | undefined;
}

export function GameBoard({ board, pieces, myId, route }: GameBoardProps) {
  const layout = boardLayout(board);
  const zoom = Math.max(1, layout.columns / MAX_PIECES_ACROSS);

  function placementOf(piece: PieceView) {
    const inSameCell = piece.move ? [piece] : pieces.filter(({ cell, move }) => cell === piece.cell && !move);
    const { x, y, scale } = placeInCell(inSameCell.indexOf(piece), inSameCell.length);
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

interface Placement extends Point {
  readonly scale: number;
}

/** Where in its cell one of `count` pieces stands, from the centre, so that none hides another. */
function placeInCell(index: number, count: number): Placement {
  // Alone, it stands a little aside from the cell's number.
  if (count <= 1) return { x: 0.05 * CELL_SIZE, y: 0.07 * CELL_SIZE, scale: 1.15 };

  const angle = 2 * Math.PI * (index / count + 3 / 8);
  const radius = (0.2 + 0.02 * count) * CELL_SIZE;
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle), scale: 1.1 - 0.09 * count };
}

interface PieceProps {
  readonly piece: PieceView;
  readonly layout: Layout;
  readonly placement: Placement;
  readonly isMine: boolean;
}

function Piece({ piece, layout, placement, isMine }: PieceProps) {
  const { seat, seatIndex, cell, move, onArrival } = piece;
  const group = useRef<SVGGElement>(null);

  useLayoutEffect(() => {
    if (!move || !group.current) return;

    const waypoints = waypointsOf(layout, throwsOf(move));
    const duration = durationOf(waypoints);
    const keyframes = waypoints.map((point) => ({
      transform: translate(point),
      offset: point.atMs / (duration || 1),
    }));

    const animation = group.current.animate(keyframes, {
      duration,
      delay: START_DELAY_MS,
      fill: "forwards",
    });
    animation.onfinish = onArrival;
    return () => animation.cancel();
  }, [move]);

  return (
    <g
      ref={group}
      class="piece"
      data-cell={cell}
      data-out={isOut(seat)}
      style={{ transform: translate(cellCenter(layout, cell)) }}
    >
      <title>{seat.name}</title>
      <g class="piece-offset" style={{ transform: `${translate(placement)} scale(${placement.scale})` }}>
        {isMine && <circle class="piece-highlight" r="41" cy="2" />}
        <PieceShape seatIndex={seatIndex} name={seat.name} />
      </g>
    </g>
  );
}

function translate({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}
