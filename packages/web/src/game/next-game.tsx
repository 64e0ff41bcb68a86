import type { proto } from "@ladders/client/web";
import { ErrorMessage } from "../components/error-message.js";
import { t } from "../language/translate.js";
import { playAgain } from "../lobby/start-playing.js";
import { currentPlayer, type Player } from "../player/player.js";
import { campaignLink, gameLink, LINKS } from "../routes.js";
import { useAction, useQuery } from "../server/calls.js";
import { namesAt } from "./names.js";
import { isInLobby, isOut, seatOf } from "./state.js";

const REFRESH_MS = 2000;

/** The way from a game that has ended to the next. */
export function NextGame({ game }: { game: proto.Game }) {
  const player = currentPlayer.value;

  // Each game of a campaign takes an entry, and its screen knows whether there is one.
  if (game.campaignId) return <WayOn link={campaignLink(game.campaignId)} label={t("campaign.back")} />;
  if (!player || !seatOf(game, player.id)) return <WayOn link={LINKS.lobby} label={t("lobby.findGame")} />;
  return <Rematch game={game} player={player} />;
}

function Rematch({ game, player }: { game: proto.Game; player: Player }) {
  const { lastValue } = useQuery(
    player.token,
    (signal) => player.client.game.getGame({ gameId: game.id }, { signal }),
    REFRESH_MS,
  );
  const next = lastValue?.rematch;
  const mySeat = next && seatOf(next, player.id);
  const hasNoSeat = next !== undefined && (mySeat ? isOut(mySeat) : !next.joinable);
  const action = useAction(hasNoSeat);

  return (
    <div class="play-again">
      <p role="status">{next && describeNext(game, next, player.id, hasNoSeat)}</p>
      <div class="button-row">
        {hasNoSeat ? (
          <a class="button gold" href={gameLink(next.id)}>
            {t("next.watch")}
          </a>
        ) : (
          <button
            type="button"
            class="button gold"
            aria-busy={action.isBusy}
            onClick={() => action.run(() => playAgain(player, game.id))}
          >
            {t("next.playAgain")}
          </button>
        )}
        <a class="button" href={LINKS.lobby}>
          {t("lobby.findGame")}
        </a>
      </div>
      <ErrorMessage error={action.error} />
    </div>
  );
}

function WayOn({ link, label }: { link: string; label: string }) {
  return (
    <a class="button gold" href={link}>
      {label}
    </a>
  );
}

function describeNext(earlier: proto.Game, next: proto.Game, myId: string, hasNoSeat: boolean): string {
  if (hasNoSeat) return isInLobby(next) ? t("next.full") : t("next.withoutYou");
  if (seatOf(next, myId)) return t("next.seated");

  // By their names on this screen, where a namesake has a number.
  const people = earlier.seats.flatMap(({ playerId, bot }) =>
    !bot && seatOf(next, playerId) ? [playerId] : [],
  );
  if (people.length === 0) return "";
  if (!isInLobby(next)) return t("next.begun");
  return t("next.wanted", { names: namesAt(earlier, people), count: people.length });
}
