import { Countdown, useRemainingMs } from "../components/countdown.js";
import { rich, t } from "../language/translate.js";
import { currentPlayer } from "../player/player.js";
import type { GameLog } from "../server/game-connection.js";
import { activeSeatOf, isInLobby } from "./state.js";

/** Says that the screen is out of date, and what that can cost a player. */
export function ConnectionNotice({ isConnected, log }: { isConnected: boolean; log: GameLog | undefined }) {
  return (
    <p class="connection-notice" role="status">
      {!isConnected && (
        <>
          <strong>{t("page.notConnected")}</strong> {log && <WhatIsAtStake log={log} />}
        </>
      )}
    </p>
  );
}

function WhatIsAtStake({ log: { game, timeOffsetMs } }: { log: GameLog }) {
  const seat = activeSeatOf(game, currentPlayer.value?.id);
  if (!seat) return null;
  if (seat.deadline) return <RunningClock until={seat.deadline} timeOffsetMs={timeOffsetMs} />;

  return <span>{isInLobby(game) ? t("connection.mayStart") : t("connection.mayRun")}</span>;
}

function RunningClock(clock: { until: Date; timeOffsetMs: number }) {
  // A roll may have got through, and a server that was itself away starts the clocks afresh.
  if (useRemainingMs(clock) <= 0) return <span>{t("connection.mayHaveRunOut")}</span>;

  return <span>{rich("connection.clockRuns", { clock: <Countdown {...clock} /> })}</span>;
}
