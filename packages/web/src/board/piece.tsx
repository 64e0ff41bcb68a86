import { cellCenter, type Layout, type Point } from "@ladders/drawing";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isOut } from "../game/seats.js";
import type { Placement } from "./huddle.js";
import { durationOf, journeyOf } from "./journey.js";
import { TokenFace } from "./token-face.js";
import type { PieceView } from "./use-pieces.js";

// The die tumbles first.
const SET_OUT_AFTER_MS = 350;

interface Props {
  readonly piece: PieceView;
  readonly layout: Layout;
  readonly placement: Placement;
  readonly isMine: boolean;
}

export function Piece({ piece, layout, placement, isMine }: Props) {
  const { seat, seatIndex, cell, move, onArrival } = piece;
  const group = useRef<SVGGElement>(null);

  useLayoutEffect(() => {
    if (!move || !group.current) return;

    const journey = journeyOf(layout, move);
    const duration = durationOf(journey);
    const keyframes = journey.map((point) => ({
      transform: translate(point),
      offset: point.atMs / (duration || 1),
    }));

    const animation = group.current.animate(keyframes, {
      duration,
      delay: SET_OUT_AFTER_MS,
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
      <g class="piece-stance" style={{ transform: `${translate(placement)} scale(${placement.scale})` }}>
        {isMine && <circle class="piece-halo" r="41" cy="2" />}
        <TokenFace seatIndex={seatIndex} name={seat.name} />
      </g>
    </g>
  );
}

function translate({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}
