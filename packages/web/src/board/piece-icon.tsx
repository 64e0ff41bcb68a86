// Each seat has its own outline as well as its own colour. They are drawn around the origin, 32 units from it at most.
import { initialsAt } from "./initials.js";

const OUTLINES = [
  "M-27 0a27 27 0 1 0 54 0a27 27 0 1 0-54 0Z",
  "M-17-24h34q7 0 7 7v34q0 7-7 7h-34q-7 0-7-7v-34q0-7 7-7Z",
  "M0-32L32 0L0 32L-32 0Z",
  "M0-33L31 21H-31Z",
  "M-15-26H15L30 0L15 26H-15L-30 0Z",
];

interface Props {
  readonly seatIndex: number;
  /** Of all the seats, so that no two pieces have the same letters. */
  readonly names: readonly string[];
}

/** A player's piece, for use inside an SVG. */
export function PieceShape({ seatIndex, names }: Props) {
  const outline = OUTLINES[seatIndex % OUTLINES.length];

  return (
    <g class="piece-shape" data-seat={seatIndex}>
      <path class="piece-side" d={outline} />
      <path class="piece-top" d={outline} />
      <text y="10">{initialsAt(names, seatIndex)}</text>
    </g>
  );
}

/** A player's piece, beside their name. */
export function PieceIcon(props: Props) {
  return (
    <svg class="piece-icon" viewBox="-38 -38 76 80" aria-hidden="true">
      <PieceShape {...props} />
    </svg>
  );
}
