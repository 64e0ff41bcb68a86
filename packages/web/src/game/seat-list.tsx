import type { proto } from "@ladders/client/web";
import { Token } from "../board/token.js";
import type { PieceView } from "../board/use-pieces.js";
import { countOf } from "../wording.js";
import { Countdown } from "./countdown.js";
import { describeSeat } from "./describe-seat.js";

interface Props {
  readonly game: proto.Game;
  readonly pieces: readonly PieceView[];
  readonly myId: string | undefined;
  /** Undefined in a replay, whose deadlines are long past. */
  readonly clockOffsetMs: number | undefined;
}

export function SeatList({ game, pieces, myId, clockOffsetMs }: Props) {
  if (pieces.length === 0) return null;

  return (
    <ul class="card seats" aria-label="Players">
      {pieces.map(({ seat, seatIndex, cell }) => {
        const { label, tone } = describeSeat(seat, game);
        return (
          <li key={seat.playerId} data-tone={tone}>
            <Token seatIndex={seatIndex} name={seat.name} />
            <div>
              <p class="seat-name">
                <bdi>{seat.name}</bdi> {seat.playerId === myId && <span class="tag">you</span>}
              </p>
              <p class="hint">
                {cell === 0 ? "At the start" : `On ${cell}`} · {countOf(seat.moves, "move")}
              </p>
            </div>
            {label && (
              <span class="seat-state">
                {label}{" "}
                {seat.deadline && clockOffsetMs !== undefined && (
                  <Countdown until={seat.deadline} clockOffsetMs={clockOffsetMs} />
                )}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
