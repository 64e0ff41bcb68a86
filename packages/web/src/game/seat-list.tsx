import type { proto } from "@ladders/client/web";
import { PieceIcon } from "../board/piece-icon.js";
import type { PieceView } from "../board/use-pieces.js";
import { Countdown } from "../components/countdown.js";
import { t } from "../language/translate.js";
import { useAwayIds } from "./away.js";
import { describeSeat } from "./describe-seat.js";
import { nameAt } from "./names.js";

interface Props {
  readonly game: proto.Game;
  readonly pieces: readonly PieceView[];
  readonly myId: string | undefined;
  /** Undefined in a replay, whose deadlines are long past. */
  readonly timeOffsetMs: number | undefined;
}

export function SeatList({ game, pieces, myId, timeOffsetMs }: Props) {
  const awayIds = useAwayIds(game, timeOffsetMs, myId);
  if (pieces.length === 0) return null;

  return (
    <ul class="card seats" aria-label={t("seat.players")}>
      {game.seats.map((seat, seatIndex) => {
        const cell = pieces[seatIndex]?.cell ?? seat.cell;
        const { label, tone } = awayIds.includes(seat.playerId)
          ? { label: t("seat.away"), tone: "away" }
          : describeSeat(seat, game);
        return (
          <li key={seat.playerId} data-tone={tone} data-mine={seat.playerId === myId}>
            <PieceIcon seatIndex={seatIndex} names={game.seats.map(({ name }) => name)} />
            <div>
              <p class="seat-name">
                <SeatName name={nameAt(game, seat.playerId)} />{" "}
                {seat.playerId === myId && <span class="tag">{t("seat.you")}</span>}
              </p>
              <p class="hint">{t("seat.position", { cell, moves: seat.moves })}</p>
            </div>
            {label && (
              <span class="seat-state">
                {label}{" "}
                {seat.deadline && timeOffsetMs !== undefined && (
                  <Countdown until={seat.deadline} timeOffsetMs={timeOffsetMs} />
                )}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** A narrow seat cuts the name short, but not the number that tells it from a namesake's. */
function SeatName({ name }: { name: string }) {
  const [stem, number] = name.split(/(?= \(\d+\)$)/);
  return (
    <>
      <bdi>{stem}</bdi>
      {number && <span>{number}</span>}
    </>
  );
}
