import { CopyField } from "../components/copy-field.js";
import { Countdown } from "../components/countdown.js";
import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { currentPlayer } from "../player/player.js";
import { useAction } from "../server/calls.js";
import type { GameLog } from "../server/game-connection.js";
import { listOf } from "../wording.js";
import { namesIn } from "./history.js";
import { JoinForm } from "./join-form.js";
import { seatOf, takesBots } from "./state.js";

export function WaitingRoom({ log: { game, events, timeOffsetMs } }: { log: GameLog }) {
  const player = currentPlayer.value;
  const { run, isBusy, error } = useAction();
  const isSeated = player !== undefined && seatOf(game, player.id) !== undefined;
  const absentIds = game.invitedPlayerIds.filter((id) => !seatOf(game, id));
  // Until a player has sat down, the server knows only their id.
  const nameOf = (id: string) => (id === player?.id ? "you" : (namesIn(events).get(id) ?? id));
  useTitle("Waiting for players");

  return (
    <section class="card stack" aria-label="Waiting room">
      {game.autoStartTime ? (
        <h2>
          Starting in <Countdown until={game.autoStartTime} timeOffsetMs={timeOffsetMs} />
        </h2>
      ) : (
        <h2>{game.joinable ? "Waiting for players" : "The table is full"}</h2>
      )}

      {game.quick && !game.autoStartTime && <p>It starts by itself soon after a second player sits down.</p>}
      {absentIds.length > 0 && <p>Invited, and not here yet: {listOf(absentIds.map(nameOf))}.</p>}
      {!isSeated && game.joinable && <JoinForm game={game} />}
      {isSeated && (
        <>
          <CopyField label="Invite others with this link" text={location.href} />
          {absentIds.length === 0 && (
            <div class="button-row" aria-busy={isBusy}>
              <button
                type="button"
                class="button red"
                onClick={() => run(() => player.client.game.startGame({ gameId: game.id }))}
              >
                Start the game
              </button>
              {game.joinable && takesBots(game) && (
                <button
                  type="button"
                  class="button"
                  onClick={() => run(() => player.client.game.addBot({ gameId: game.id }))}
                >
                  Add a bot
                </button>
              )}
            </div>
          )}
          <ErrorMessage error={error} />
        </>
      )}
    </section>
  );
}
