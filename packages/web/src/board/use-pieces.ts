import type { proto } from "@ladders/client/web";
import { useLayoutEffect, useState } from "preact/hooks";
import { isTurnBased } from "../game/state.js";
import { prefersReducedMotion } from "../media-queries.js";
import { afterStep, NO_PROGRESS, type Progress, type Step, stepsToCome } from "./steps.js";

// If a piece falls further behind the game than this, all jump to where they belong.
const MAX_MOVES_BEHIND = 3;

// Where pieces take turns, they hurry by this much for each move that waits.
const HURRY = 0.5;

export interface PieceView {
  readonly seat: proto.Seat;
  readonly seatIndex: number;
  /** Where the piece stands, or where its step began. */
  readonly cell: number;
  /** The player's first move that has yet to be shown in full. */
  readonly move: proto.Move | undefined;
  /** Which throw of that move is being shown. Undefined while the move waits for its turn. */
  readonly throwIndex: number | undefined;
  /** What the piece is doing: a throw of its own, or being bumped by another's. */
  readonly step: Step | undefined;
  /** 1 is the usual pace. */
  readonly speed: number;
  onArrival(): void;
}

/** The pieces as they are seen. In lockstep they move all at once, and otherwise one after another. */
export function usePieces(game: proto.Game, events: readonly proto.GameEvent[]): PieceView[] {
  const [progress, setProgress] = useState(() => caughtUp(game));
  const progressOf = (playerId: string) => progress.get(playerId) ?? NO_PROGRESS;

  const lags = game.seats.map((seat) => seat.moves - progressOf(seat.playerId).moves);
  const isWatched = !prefersReducedMotion.value && !document.hidden;
  const canFollow = isWatched && lags.every((lag) => lag >= 0 && lag <= MAX_MOVES_BEHIND);
  const toCome = canFollow ? stepsToCome(game, events, progressOf) : [];

  useLayoutEffect(() => {
    if (toCome.length === 0 && lags.some((lag) => lag !== 0)) setProgress(caughtUp(game));
  });

  const takesTurns = isTurnBased(game);
  const isUnderWay = (step: Step | undefined) => (!takesTurns || step === toCome[0] ? step : undefined);
  const movesWaiting = takesTurns ? Math.max(0, lags.reduce((sum, lag) => sum + lag, 0) - 1) : 0;

  function finish({ move }: Step): void {
    const next = afterStep(progressOf(move.playerId), move);
    setProgress((latest) => new Map(latest).set(move.playerId, next));
  }

  return game.seats.map((seat, seatIndex): PieceView => {
    const ofPiece = toCome.find(({ playerId }) => playerId === seat.playerId);
    const ofPlayer = toCome.find(({ move }) => move.playerId === seat.playerId);

    return {
      seat,
      seatIndex,
      cell: ofPiece?.fromCell ?? seat.cell,
      move: ofPlayer?.move,
      throwIndex: isUnderWay(ofPlayer)?.throwIndex,
      step: isUnderWay(ofPiece),
      speed: 1 + HURRY * movesWaiting,
      onArrival: () => ofPiece && finish(ofPiece),
    };
  });
}

function caughtUp({ seats }: proto.Game): ReadonlyMap<string, Progress> {
  return new Map(seats.map(({ playerId, moves }) => [playerId, { moves, steps: 0 }]));
}
