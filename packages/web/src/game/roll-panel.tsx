import { Die } from "../board/die.js";
import type { GameLog } from "../following/follow-log.js";
import { usePlayer } from "../identity/player.js";
import { useTitle } from "../shell/use-title.js";
import { headlineOf } from "./describe-seat.js";
import { lastMove } from "./history.js";
import { RollButton } from "./roll-button.js";
import { isOut, isToRoll, seatOf } from "./seats.js";
import { isRunning } from "./status.js";

/** What is going on, the dice, and a player's button. */
export function RollPanel({ log: { game, events, clockOffsetMs } }: { log: GameLog }) {
  const player = usePlayer();
  const mySeat = seatOf(game, player?.id);
  const playingSeat = mySeat && !isOut(mySeat) ? mySeat : undefined;

  const headline = isRunning(game) ? headlineOf(game, mySeat) : "And that's the game…";
  useTitle(headline);

  // Players see their own last roll, and spectators anybody's.
  const move = lastMove(events, ({ playerId }) => !playingSeat || playerId === playingSeat.playerId);

  return (
    <section class="roll-panel felt" aria-label="Roll" data-due={mySeat !== undefined && isToRoll(mySeat)}>
      <h2 aria-live="polite">{headline}</h2>
      <div
        class="dice"
        key={`${move?.playerId}:${move?.moveNumber}`}
        role="img"
        aria-label={move ? `Last roll: ${move.roll}` : "No roll yet"}
      >
        {(move?.dice ?? [undefined]).map((value, index) => (
          <Die key={index} value={value} />
        ))}
      </div>
      {player && playingSeat ? (
        <RollButton gameId={game.id} player={player} seat={playingSeat} clockOffsetMs={clockOffsetMs} />
      ) : (
        <p>You're watching this game.</p>
      )}
    </section>
  );
}
