import type { proto } from "@ladders/client/web";
import { paymentStateOf } from "@ladders/contracts";
import { asSentence } from "../language/formats.js";
import { rich, t } from "../language/translate.js";
import { amountOf, isCalledPlayMoney } from "../money.js";

import { nameAt } from "./names.js";

/** What became of an ended game's prize, if it had one. */
export function Winnings({ game, myId }: { game: proto.Game; myId: string | undefined }) {
  const state = paymentStateOf(game);
  if (state === "wonByBots") return <p>{t("winnings.bot")}</p>;
  if (state === "awaited") {
    return game.winnerIds.includes(myId ?? "") ? (
      <p>{t("winnings.onItsWay")}</p>
    ) : (
      <p>{t("winnings.unpaid")}</p>
    );
  }
  if (state === "madeGood")
    return (
      <p>
        {t("winnings.madeGood")} {asSentence(game.settlementResolution)}
      </p>
    );
  if (state === "failed") return <p class="error">{t("winnings.failed")}</p>;

  // Tied winners made as many moves as each other, so one receipt stands for all.
  const mine = game.payouts.find(({ playerId }) => playerId === myId);
  const payout = mine ?? game.payouts[0];
  if (!payout) return null;

  const { playerId, winnerCents, bumperCents, totalCents, currency } = payout;
  return (
    <>
      <dl class="receipt">
        <dt>{t("winnings.forWin")}</dt>
        <dd>{amountOf(winnerCents, currency)}</dd>
        <dt>{t("winnings.bumper")}</dt>
        <dd>{bumperCents > 0 ? amountOf(bumperCents, currency) : t("winnings.noBumper")}</dd>
        <dt>
          {mine || game.payouts.length === 1
            ? rich("winnings.paidTo", { name: <bdi>{nameAt(game, playerId)}</bdi> })
            : t("winnings.paidToEach")}
        </dt>
        <dd>{amountOf(totalCents, currency)}</dd>
      </dl>
      {isCalledPlayMoney(currency) && <p>{t("winnings.playMoney")}</p>}
    </>
  );
}
