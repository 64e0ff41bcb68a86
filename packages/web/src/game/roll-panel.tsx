import type { proto } from "@ladders/client/web";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dice } from "../board/dice.js";
import type { PieceView } from "../board/use-pieces.js";
import { Countdown } from "../components/countdown.js";
import { ErrorMessage } from "../components/error-message.js";
import { useKeptFocus } from "../components/use-kept-focus.js";
import { useSpaceKey } from "../components/use-space-key.js";
import { useTitle } from "../components/use-title.js";
import { t } from "../language/translate.js";
import { useAction } from "../server/calls.js";
import type { GameLog, Roll } from "../server/game-connection.js";
import { isToRoll, isTurnBased } from "./state.js";

// The last to roll may roll again at once, so the second half of a double tap would be another move.
const REST_MS = 500;

interface Props {
  readonly log: GameLog;
  readonly pieces: readonly PieceView[];
  readonly headline: string;
  /** Before the headline, for children who can't read it. */
  readonly icon?: ComponentChildren;
  /** Of the clock beside the headline. */
  readonly deadline?: Date | undefined;
  /** Whose button it has, if anybody's. */
  readonly seat: proto.Seat | undefined;
  readonly onRoll: Roll;
  /** For somebody who has no button. */
  readonly children?: ComponentChildren;
}

/** Whose move it is and for how long, the dice, and a player's button. */
export function RollPanel({
  log: { game, events, timeOffsetMs },
  pieces,
  headline,
  icon,
  deadline,
  seat,
  onRoll,
  children,
}: Props) {
  const heading = useKeptFocus<HTMLHeadingElement>();
  useTitle(headline);

  // Where all roll at once, the others' dice would hide a player's own.
  const diceOwnerId = isTurnBased(game) ? undefined : seat?.playerId;

  return (
    <section
      class="roll-panel felt"
      aria-label={t("game.roll")}
      data-to-roll={seat !== undefined && isToRoll(seat)}
    >
      <header>
        <h2 ref={heading} tabIndex={-1} aria-live="polite">
          {icon}
          {headline}
        </h2>
        {deadline && <Countdown until={deadline} timeOffsetMs={timeOffsetMs} />}
      </header>
      <Dice pieces={pieces} events={events} playerId={diceOwnerId} />
      {seat && <RollButton seat={seat} onRoll={onRoll} />}
      {children}
    </section>
  );
}

function RollButton({ seat, onRoll }: { seat: proto.Seat; onRoll: Roll }) {
  const action = useAction(seat);
  const [isResting, setResting] = useState(false);
  const canRoll = isToRoll(seat) && !action.isBusy && !isResting;

  useEffect(() => {
    if (!isResting) return;

    const timer = setTimeout(() => setResting(false), REST_MS);
    return () => clearTimeout(timer);
  }, [isResting]);

  function roll(): void {
    if (!canRoll) return;

    setResting(true);
    void action.run(() => onRoll(seat.moves + 1));
  }

  // A mouse's double click can be set to be slower than the rest.
  function onClick({ detail: clickCount }: MouseEvent): void {
    if (clickCount !== 2) roll();
  }

  useSpaceKey(roll);

  return (
    <>
      {/* A button that is really disabled would drop the keyboard's focus after every roll. */}
      <button
        type="button"
        class="button gold roll"
        aria-keyshortcuts="Space"
        aria-disabled={!canRoll}
        onClick={onClick}
      >
        {t("game.roll")}
        <span aria-hidden="true">
          <kbd>{t("game.spaceKey")}</kbd>
        </span>
      </button>
      <ErrorMessage error={action.error} />
    </>
  );
}
