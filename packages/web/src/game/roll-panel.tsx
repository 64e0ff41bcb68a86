import type { proto } from "@ladders/client/web";
import { throwsOf } from "@ladders/rules";
import { useLayoutEffect, useState } from "preact/hooks";
import { Die } from "../board/die.js";
import { Countdown } from "../components/countdown.js";
import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { currentPlayer } from "../player/player.js";
import { useAction } from "../server/calls.js";
import type { GameLog, Roll } from "../server/game-connection.js";
import { headlineOf } from "./describe-seat.js";
import { lastMove } from "./history.js";
import { isOut, isRunning, isToRoll, seatOf } from "./state.js";

/** What is going on, the dice, and a player's button. */
export function RollPanel({ log: { game, events, timeOffsetMs }, onRoll }: { log: GameLog; onRoll: Roll }) {
  const player = currentPlayer.value;
  const mySeat = seatOf(game, player?.id);
  const playingSeat = mySeat && !isOut(mySeat) ? mySeat : undefined;

  const headline = isRunning(game) ? headlineOf(game, mySeat) : "And that's the game…";
  useTitle(headline);

  // Players see their own last roll, and spectators anybody's.
  const move = lastMove(events, ({ playerId }) => !playingSeat || playerId === playingSeat.playerId);
  const lastThrow = move && throwsOf(move).at(-1);

  return (
    <section
      class="roll-panel felt"
      aria-label="Roll"
      data-to-roll={mySeat !== undefined && isToRoll(mySeat)}
    >
      <h2 aria-live="polite">{headline}</h2>
      <div
        class="dice"
        key={`${move?.playerId}:${move?.moveNumber}`}
        role="img"
        aria-label={lastThrow ? `Last roll: ${lastThrow.roll}` : "No roll yet"}
      >
        {(lastThrow?.dice ?? [undefined]).map((value, index) => (
          <Die key={index} value={value} />
        ))}
      </div>
      {playingSeat ? (
        <RollButton onRoll={onRoll} seat={playingSeat} timeOffsetMs={timeOffsetMs} />
      ) : (
        <p>You're watching this game.</p>
      )}
    </section>
  );
}

interface RollButtonProps {
  readonly onRoll: Roll;
  readonly seat: proto.Seat;
  readonly timeOffsetMs: number;
}

function RollButton({ onRoll, seat, timeOffsetMs }: RollButtonProps) {
  const action = useAction();
  // A refusal is news only until the seat next changes.
  const [seatWhenRolled, setSeatWhenRolled] = useState<proto.Seat>();
  const canRoll = isToRoll(seat) && !action.isBusy;

  function roll(): void {
    if (!canRoll) return;

    setSeatWhenRolled(seat);
    void action.run(() => onRoll(seat.moves + 1));
  }

  useSpaceKey(roll);

  return (
    <>
      <div class="roll-control">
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
        <span class="roll-hint">
          <kbd>Space</kbd>
          {seat.deadline && <Countdown until={seat.deadline} timeOffsetMs={timeOffsetMs} />}
        </span>
      </div>
      {seat === seatWhenRolled && <ErrorMessage error={action.error} />}
    </>
  );
}

// A click leaves the focus on a control, though whoever clicked doesn't mean their next Space for it.
let isFocusFromClick = false;
addEventListener("pointerdown", () => {
  isFocusFromClick = true;
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") isFocusFromClick = false;
});

/** Acts on Space, unless a dialog is open or the keyboard has brought the focus to a control. */
function useSpaceKey(onPress: () => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== " " || event.ctrlKey || event.altKey || event.metaKey) return;
      if (document.querySelector("dialog[open]")) return;

      const control = document.querySelector<HTMLElement>("button:focus, input:focus");
      if (control && !isFocusFromClick) return;

      // A control that kept the focus could still onPress when the key comes up.
      control?.blur();
      event.preventDefault();
      if (!event.repeat) onPress();
    }

    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [onPress]);
}
