import type { proto } from "@ladders/client/web";
import { formatMoney } from "@ladders/contracts";
import { isCalledPlayMoney } from "../money.js";
import { asSentence } from "../wording.js";
import { nameAt } from "./names.js";
import { awaitsPayment, isFinished, isWonByBots } from "./state.js";

/** What became of an ended game's prize, if it had one. */
export function Winnings({ game, myId }: { game: proto.Game; myId: string | undefined }) {
  if (!isFinished(game) || !game.paysPrizes) return null;
  if (isWonByBots(game)) return <p>A bot's prize goes to nobody.</p>;
  if (awaitsPayment(game)) {
    return game.winnerIds.includes(myId ?? "") ? (
      <p>Your prize is on its way. It will be paid even if you close this page.</p>
    ) : (
      <p>The prize has yet to be paid.</p>
    );
  }
  if (game.settlementResolution)
    return <p>The prize was made good in another way. {asSentence(game.settlementResolution)}</p>;
  if (game.settlementFailure)
    return <p class="error">The prize couldn't be paid. The server's owner has to look into it.</p>;

  // Tied winners made as many moves as each other, so one receipt stands for all.
  const mine = game.payouts.find(({ playerId }) => playerId === myId);
  const payout = mine ?? game.payouts[0];
  if (!payout) return null;

  const { playerId, winnerCents, bumperCents, totalCents, currency } = payout;
  return (
    <>
      <dl class="receipt">
        <dt>For the win</dt>
        <dd>{formatMoney(winnerCents, currency)}</dd>
        <dt>Bumper prize</dt>
        <dd>{bumperCents > 0 ? formatMoney(bumperCents, currency) : "none"}</dd>
        <dt>Paid to {mine || game.payouts.length === 1 ? <bdi>{nameAt(game, playerId)}</bdi> : "each"}</dt>
        <dd>{formatMoney(totalCents, currency)}</dd>
      </dl>
      {isCalledPlayMoney(currency) && <p>This is play money, which can't be paid out.</p>}
    </>
  );
}
