import type { proto } from "@ladders/client/web";
import { useState } from "preact/hooks";
import { TroubleNote } from "../calls/trouble-note.js";
import { useAction } from "../calls/use-action.js";
import type { Player } from "../identity/player.js";
import { Countdown } from "./countdown.js";
import { isToRoll } from "./seats.js";
import { useSpaceKey } from "./use-space-key.js";

interface Props {
  readonly gameId: string;
  readonly player: Player;
  readonly seat: proto.Seat;
  readonly clockOffsetMs: number;
}

export function RollButton({ gameId, player, seat, clockOffsetMs }: Props) {
  const action = useAction();
  // The answer to a roll can come before its event, or after it.
  const [movesAnswered, setMovesAnswered] = useState(0);
  // A refusal is news only until the seat next changes.
  const [seatWhenRolled, setSeatWhenRolled] = useState<proto.Seat>();
  const canRoll = isToRoll(seat) && seat.moves >= movesAnswered && !action.isBusy;

  function roll(): void {
    if (!canRoll) return;

    const moveNumber = seat.moves + 1;
    setSeatWhenRolled(seat);
    void action.run(async () => {
      await player.client.game.roll({ gameId, moveNumber });
      setMovesAnswered(moveNumber);
    });
  }

  useSpaceKey(roll);

  return (
    <>
      <div class="roll-slot">
        {/* A button that is really disabled would drop the keyboard's focus after every roll. */}
        <button
          type="button"
          class="button gold roll"
          aria-keyshortcuts="Space"
          aria-disabled={!canRoll}
          onClick={roll}
        >
          Roll
        </button>
        <span class="roll-note">
          <kbd>Space</kbd>
          {seat.deadline && <Countdown until={seat.deadline} clockOffsetMs={clockOffsetMs} />}
        </span>
      </div>
      {seat === seatWhenRolled && <TroubleNote trouble={action.trouble} />}
    </>
  );
}
