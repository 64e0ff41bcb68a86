import type { proto } from "@ladders/client/web";
import { useLayoutEffect } from "preact/hooks";
import type { PieceView } from "../board/use-pieces.js";
import { useCampaign } from "../campaign/use-campaign.js";
import { RulesSummary } from "../choice/rules-summary.js";
import { CopyField } from "../components/copy-field.js";
import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { t } from "../language/translate.js";
import { isCalledPlayMoney } from "../money.js";
import { currentPlayer } from "../player/player.js";
import { campaignLink, LINKS } from "../routes.js";
import { UserError } from "../server/errors.js";
import type { GameLog, Roll } from "../server/game-connection.js";
import { useGame } from "../server/use-game.js";
import { embeddedCampaignId } from "../shop/embedding.js";
import { tellParent } from "../shop/frame.js";
import { useLook } from "../shop/look.js";
import { AwayNote } from "./away.js";
import { ConnectionNotice } from "./connection-notice.js";
import { deadlineFor, headlineOf } from "./describe-seat.js";
import { GameView } from "./game-view.js";
import { LeaveButton } from "./leave-button.js";
import { NextGame } from "./next-game.js";
import { Prizes } from "./prizes.js";
import { RecordCheck } from "./record-check.js";
import { Result } from "./result.js";
import { RollPanel } from "./roll-panel.js";
import { SeatOffer } from "./seat-offer.js";
import {
  activeSeatOf,
  hasEnded,
  isInLobby,
  isOut,
  isRunning,
  modeName,
  progressOf,
  seatOf,
} from "./state.js";
import { WaitingRoom } from "./waiting-room.js";
import { Winnings } from "./winnings.js";

/** A game on the server, for a player or a spectator. */
export function GameScreen({ gameId }: { gameId: string }) {
  const { log, isConnected, error: refusal, roll } = useGame(gameId);
  const embeddedId = embeddedCampaignId.value;
  const isElsewhere = embeddedId !== "" && log !== undefined && log.game.campaignId !== embeddedId;
  const error = isElsewhere ? new UserError(t("refusal.GAME_NOT_FOUND")) : refusal;
  useLook(useCampaign(embeddedId || (log?.game.campaignId ?? "")));

  return (
    <>
      <ConnectionNotice isConnected={isConnected || error !== undefined} log={log} />
      {log && !error ? <OnlineGame log={log} onRoll={roll} /> : <NoGame error={error} />}
    </>
  );
}

function NoGame({ error }: { error: UserError | undefined }) {
  const failure = error?.needsToken ? t("signIn.signIn") : t("game.none");
  const title = error ? failure : t("game.settingOut");
  useTitle(title);

  return (
    <div class={error ? "column" : "column loading"}>
      <h1>{title}</h1>
      <ErrorMessage error={error} />
      {error && !error.needsToken && (
        <a class="button" href={LINKS.lobby}>
          {embeddedCampaignId.value ? t("campaign.back") : t("game.findAnother")}
        </a>
      )}
    </div>
  );
}

function OnlineGame({ log, onRoll }: { log: GameLog; onRoll: Roll }) {
  const player = currentPlayer.value;

  function panel(game: proto.Game, pieces: readonly PieceView[]) {
    if (isInLobby(game)) return <WaitingRoom log={log} />;

    const mySeat = seatOf(game, player?.id);
    const playingSeat = mySeat && !isOut(mySeat) ? mySeat : undefined;
    return (
      <RollPanel
        // A token's refusal goes with the token.
        key={playingSeat && player?.token}
        log={log}
        pieces={pieces}
        headline={headlineOf(game, mySeat)}
        deadline={deadlineFor(game, mySeat)}
        seat={playingSeat}
        onRoll={onRoll}
      >
        {playingSeat && <AwayNote log={log} myId={player?.id} />}
        {!playingSeat && isRunning(log.game) && <SeatOffer game={log.game} />}
      </RollPanel>
    );
  }

  return (
    <GameView
      log={log}
      myId={player?.id}
      title={(game) => (
        <>
          {modeName(game)} · {progressOf(game)}{" "}
          {!game.paysPrizes && <span class="tag">{t("game.practice")}</span>}
          {game.paysPrizes && isCalledPlayMoney(game.currency) && (
            <span class="tag">{t("money.playMoney")}</span>
          )}
        </>
      )}
      panel={panel}
      result={
        <Result game={log.game} events={log.events} myId={player?.id}>
          <EndReport game={log.game} myId={player?.id} />
          <Winnings game={log.game} myId={player?.id} />
          <NextGame game={log.game} />
        </Result>
      }
      below={(game) => <Details game={game} events={log.events} />}
    />
  );
}

/** Tells the page around a frame, once the result is shown. */
function EndReport({ game, myId }: { game: proto.Game; myId: string | undefined }) {
  const { id: gameId, campaignId, winnerIds } = game;
  useLayoutEffect(() => {
    if (seatOf(game, myId))
      tellParent({ type: "ladders:game-ended", campaignId, won: winnerIds.includes(myId ?? ""), gameId });
  }, []);

  return null;
}

function Details({ game, events }: { game: proto.Game; events: readonly proto.GameEvent[] }) {
  const player = currentPlayer.value;
  const activeSeat = activeSeatOf(game, player?.id);

  return (
    <>
      {activeSeat && isRunning(game) && game.joinable && !embeddedCampaignId.value && (
        <div class="card">
          <CopyField label={t("game.othersCanJoin")} text={location.href} />
        </div>
      )}
      <RulesSummary game={game} />
      <Prizes game={game} mySeat={activeSeat} />
      {hasEnded(game) && <RecordCheck game={game} events={events} />}
      {player && activeSeat && <LeaveButton game={game} player={player} />}
      {game.campaignId && !seatOf(game, player?.id) && game.joinable && (
        <a class="text-button" href={campaignLink(game.campaignId)}>
          {t("campaign.back")}
        </a>
      )}
    </>
  );
}
