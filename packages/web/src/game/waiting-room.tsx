import { addBot } from "../bots/bots.js";
import { TroubleNote } from "../calls/trouble-note.js";
import { useAction } from "../calls/use-action.js";
import type { GameLog } from "../following/follow-log.js";
import { usePlayer } from "../identity/player.js";
import { CopyField } from "../shell/copy-field.js";
import { useTitle } from "../shell/use-title.js";
import { Countdown } from "./countdown.js";
import { JoinForm } from "./join-form.js";
import { seatOf } from "./seats.js";

export function WaitingRoom({ log: { game, clockOffsetMs } }: { log: GameLog }) {
  const player = usePlayer();
  const { run, isBusy, trouble } = useAction();
  const isSeated = player !== undefined && seatOf(game, player.id) !== undefined;
  useTitle("Waiting for players");

  return (
    <section class="card stack" aria-label="Waiting room">
      {game.autoStartTime ? (
        <h2>
          Starting in <Countdown until={game.autoStartTime} clockOffsetMs={clockOffsetMs} />
        </h2>
      ) : (
        <h2>{game.joinable ? "Waiting for players" : "The table is full"}</h2>
      )}

      {game.quick && !game.autoStartTime && <p>It starts by itself soon after a second player sits down.</p>}
      {!isSeated && game.joinable && <JoinForm game={game} />}
      {isSeated && (
        <>
          <CopyField label="Invite others with this link" text={location.href} />
          <div class="button-row" aria-busy={isBusy}>
            <button
              type="button"
              class="button red"
              onClick={() => run(() => player.client.game.startGame({ gameId: game.id }))}
            >
              Start the game
            </button>
            {game.joinable && (
              <button type="button" class="button" onClick={() => run(() => addBot(game))}>
                Add a bot
              </button>
            )}
          </div>
          <TroubleNote trouble={trouble} />
        </>
      )}
    </section>
  );
}
