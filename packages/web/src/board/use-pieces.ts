import type { proto } from "@ladders/client/web";
import { useLayoutEffect, useState } from "preact/hooks";
import { findMove } from "../game/history.js";
import { prefersStillness } from "./prefers-stillness.js";

// A piece that has fallen further behind the game than this jumps to where it belongs.
const MAX_MOVES_BEHIND = 3;

export interface PieceView {
  readonly seat: proto.Seat;
  readonly seatIndex: number;
  /** Where the piece stands, or set out from. */
  readonly cell: number;
  /** The move that it is acting out. */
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
    const isMoving = behind > 0 && behind <= MAX_MOVES_BEHIND && !prefersStillness() && !document.hidden;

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
  return pieces;
}
