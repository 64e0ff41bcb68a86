import type { proto } from "@ladders/client/web";
import { CopyField } from "../components/copy-field.js";
import { Countdown } from "../components/countdown.js";
import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { tableName } from "../lobby/describe-table.js";
import { currentPlayer } from "../player/player.js";
import { useAction } from "../server/calls.js";
import type { GameLog } from "../server/game-connection.js";
import { listOf } from "../wording.js";
import { namesEver } from "./names.js";
import { SeatOffer } from "./seat-offer.js";
import { seatOf, takesBots } from "./state.js";

export function WaitingRoom({ log: { game, events, timeOffsetMs } }: { log: GameLog }) {
  const player = currentPlayer.value;
  const { run, isBusy, error } = useAction(game.sequence);
  const isSeated = player !== undefined && seatOf(game, player.id) !== undefined;
  const absentIds = game.invitedPlayerIds.filter((id) => !seatOf(game, id));
  // Until a player has sat down, the server knows only their id.
  const nameOf = (id: string) => (id === player?.id ? "you" : (namesEver(game, events).get(id) ?? id));
  useTitle("Waiting for players");

  return (
    <section class="card stack waiting-room" aria-label="Waiting room">
      {game.autoStartTime ? (
        <h2>
          Starting in <Countdown until={game.autoStartTime} timeOffsetMs={timeOffsetMs} />
        </h2>
      ) : (
        <h2>{game.joinable ? "Waiting for players" : "The table is full"}</h2>
      )}

      {game.joinable && (
        <p>
          {tableName(game)} {whoMayJoin(game)} {howItStarts(game)}
        </p>
      )}
      {absentIds.length > 0 && <p>Invited, and not here yet: {listOf(absentIds.map(nameOf))}.</p>}
      {!isSeated && <SeatOffer game={game} />}
      {isSeated && (
        <>
          {game.joinable && <CopyField label="Invite others with this link" text={location.href} />}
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

function whoMayJoin({ quick, unlisted, invitedPlayerIds }: proto.Game): string {
  if (invitedPlayerIds.length > 0) return "is for invited players.";
  if (quick) return "is open to anybody.";
  return unlisted ? "isn't listed: only its link leads here." : "is listed, for anybody to join.";
}

function howItStarts({ quick, autoStartTime, autoStartPlayers }: proto.Game): string {
  if (quick) return autoStartTime ? "" : "It starts soon after a second player sits down.";
  return autoStartPlayers > 0 ? `It starts by itself with ${autoStartPlayers} players.` : "";
}
