import { CELL_SIZE, cellCenter, type Layout, type Point } from "@ladders/drawing";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isOut } from "../game/state.js";
import { durationOf, flightWaypoints, throwWaypoints } from "./move-animation.js";
import { PieceShape } from "./piece-icon.js";
import type { PieceView } from "./use-pieces.js";

interface Props {
  readonly layout: Layout;
  readonly pieces: readonly PieceView[];
  /** One's own piece or, for somebody who has none, the one whose turn it is. */
  readonly highlightedId: string | undefined;
  /** Above 1 the pieces outgrow their cells, so that they can be found where those are tiny. */
  readonly scale: number;
}

/** The layer of the board on which the pieces stand and move. */
export function Pieces({ layout, pieces, highlightedId, scale }: Props) {
  function placementOf(piece: PieceView): Placement {
    const inSameCell = piece.step ? [piece] : pieces.filter(({ cell, step }) => cell === piece.cell && !step);
    const place = placeInCell(inSameCell.indexOf(piece), inSameCell.length);
    return { x: place.x * scale, y: place.y * scale, scale: place.scale * scale };
  }

  // The list of players says in words where each piece is.
  return (
    <svg class="pieces" viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
      {pieces.map((piece) => (
        <Piece
          key={piece.seat.playerId}
          piece={piece}
          names={pieces.map(({ seat }) => seat.name)}
          layout={layout}
          placement={placementOf(piece)}
          isHighlighted={piece.seat.playerId === highlightedId}
        />
      ))}
    </svg>
  );
}

interface Placement extends Point {
  readonly scale: number;
}

/** Where in its cell one of `count` pieces stands, from the centre, so that none hides another. */
function placeInCell(index: number, count: number): Placement {
  // Alone, it stands a little aside from the cell's number.
  if (count <= 1) return { x: 0.08 * CELL_SIZE, y: 0.15 * CELL_SIZE, scale: 1.1 };

  const angle = 2 * Math.PI * (index / count + 3 / 8);
  const radius = (0.2 + 0.02 * count) * CELL_SIZE;
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle), scale: 1.1 - 0.09 * count };
}

interface PieceProps {
  readonly piece: PieceView;
  readonly names: readonly string[];
  readonly layout: Layout;
  readonly placement: Placement;
  readonly isHighlighted: boolean;
}

function Piece({ piece, names, layout, placement, isHighlighted }: PieceProps) {
  const { seat, seatIndex, cell, step, speed, onArrival } = piece;
  const group = useRef<SVGGElement>(null);

  useLayoutEffect(() => {
    if (!step || !group.current) return;

    const waypoints = step.thrown ? throwWaypoints(layout, step.thrown) : flightWaypoints(layout, step);
    const duration = durationOf(waypoints);
    const keyframes = waypoints.map((point) => ({
      transform: translate(point),
      offset: point.atMs / duration,
    }));

    const animation = group.current.animate(keyframes, { duration: duration / speed, fill: "forwards" });
    animation.onfinish = onArrival;
    return () => animation.cancel();
  }, [step?.move, step?.throwIndex]);

  return (
    <g
      ref={group}
      class="piece"
      data-cell={cell}
      data-player={seat.playerId}
      data-out={isOut(seat)}
      style={{ transform: translate(cellCenter(layout, cell)) }}
    >
      <title>{seat.name}</title>
      <g class="piece-offset" style={{ transform: `${translate(placement)} scale(${placement.scale})` }}>
        {isHighlighted && <circle class="piece-highlight" r="41" cy="2" />}
        <PieceShape seatIndex={seatIndex} names={names} />
      </g>
    </g>
  );
}

function translate({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}
