import type { proto } from "@ladders/client/web";
import { durationFromProto } from "@ladders/contracts";
import { lobbyExpiresAt } from "@ladders/rules";
import { CopyField } from "../components/copy-field.js";
import { Countdown } from "../components/countdown.js";
import { ErrorMessage } from "../components/error-message.js";
import { TapGuard } from "../components/tap-guard.js";
import { useTitle } from "../components/use-title.js";
import { listOf } from "../language/formats.js";
import { rich, t } from "../language/translate.js";
import { tableName } from "../lobby/describe-table.js";
import { currentPlayer } from "../player/player.js";
import { useAction } from "../server/calls.js";
import type { GameLog } from "../server/game-connection.js";
import { embeddedCampaignId } from "../shop/embedding.js";
import { namesEver } from "./names.js";
import { SeatOffer } from "./seat-offer.js";
import { seatOf, takesBots } from "./state.js";

export function WaitingRoom({ log: { game, events, timeOffsetMs } }: { log: GameLog }) {
  const player = currentPlayer.value;
  const { run, isBusy, error } = useAction(game.sequence);
  const isSeated = player !== undefined && seatOf(game, player.id) !== undefined;
  const absentIds = game.invitedPlayerIds.filter((id) => !seatOf(game, id));
  // Until a player has sat down, the server knows only their id.
  const nameOf = (id: string) =>
    id === player?.id ? t("seat.you") : (namesEver(game, events).get(id) ?? id);
  const isEmbedded = embeddedCampaignId.value !== "";
  const isAlone = isSeated && game.campaignId !== "" && game.seats.length === 1;
  const state = game.joinable ? t("waiting.title") : t("waiting.full");
  useTitle(t("waiting.title"));

  return (
    <section class="card stack waiting-room" aria-label={t("waiting.room")}>
      <h2>
        {game.autoStartTime
          ? rich("waiting.startingIn", {
              clock: <Countdown until={game.autoStartTime} timeOffsetMs={timeOffsetMs} />,
            })
          : state}
      </h2>

      {isAlone && <LoneWait game={game} timeOffsetMs={timeOffsetMs} />}
      {game.joinable && !isAlone && (
        <p>
          {t("waiting.whoMayJoin", { table: tableName(game), access: accessOf(game) })} {howItStarts(game)}
        </p>
      )}
      {absentIds.length > 0 && (
        <p>{t("waiting.absent", { names: listOf(absentIds.map(nameOf)), count: absentIds.length })}</p>
      )}
      {!isSeated && <SeatOffer game={game} />}
      {isSeated && (
        <TapGuard>
          {game.joinable && !isEmbedded && <CopyField label={t("waiting.invite")} text={location.href} />}
          {absentIds.length === 0 && !isAlone && (
            <div class="button-row" aria-busy={isBusy}>
              <button
                type="button"
                class="button red"
                onClick={() => run(() => player.client.game.startGame({ gameId: game.id }))}
              >
                {t("waiting.start")}
              </button>
              {game.joinable && takesBots(game) && (
                <button
                  type="button"
                  class="button"
                  onClick={() => run(() => player.client.game.addBot({ gameId: game.id }))}
                >
                  {t("waiting.addBot")}
                </button>
              )}
            </div>
          )}
          <ErrorMessage error={error} />
        </TapGuard>
      )}
    </section>
  );
}

/** How long a campaign's only customer may have to wait, and what happens then. */
function LoneWait({ game, timeOffsetMs }: { game: proto.Game; timeOffsetMs: number }) {
  const closesAt = lobbyExpiresAt({ createdAt: Number(game.createTime) });
  // A bot's wait runs from the last event, whose time a followed game has.
  const botComesAt = game.botsAfter && Number(game.serverTime) + durationFromProto(game.botsAfter);
  const hasBot = botComesAt !== undefined && botComesAt < closesAt;

  const clock = <Countdown until={new Date(hasBot ? botComesAt : closesAt)} timeOffsetMs={timeOffsetMs} />;
  return <p>{rich(hasBot ? "waiting.botComes" : "waiting.closes", { clock })}</p>;
}

function accessOf({ quick, unlisted, invitedPlayerIds }: proto.Game): string {
  if (invitedPlayerIds.length > 0) return "invited";
  if (quick) return "quick";
  return unlisted ? "unlisted" : "listed";
}

function howItStarts({ quick, autoStartTime, autoStartPlayers }: proto.Game): string {
  if (quick) return autoStartTime ? "" : t("waiting.startsSoon");
  return autoStartPlayers > 0 ? t("waiting.startsWith", { players: autoStartPlayers }) : "";
}
