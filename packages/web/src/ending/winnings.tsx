import type { proto } from "@ladders/client/web";
import { formatCents } from "@ladders/rules";
import { awaitsPayment } from "../game/status.js";
import { asSentence } from "../wording.js";

export function Winnings({ game }: { game: proto.Game }) {
  if (!game.paysPrizes) return <p>This was a practice game. {asSentence(game.practiceReason)}</p>;
  if (awaitsPayment(game))
    return <p>The prize is on its way. It will be paid even if you close this page.</p>;
  if (game.settlementFailure)
    return <p class="trouble">The prize couldn't be paid. The server's owner has to look into it.</p>;

  return (
    <>
      {game.payouts.map(({ playerId, name, winnerCents, bumperCents, totalCents }) => (
        <dl key={playerId} class="receipt">
          <dt>For the win</dt>
          <dd>{formatCents(winnerCents)}</dd>
          <dt>Bumper prize</dt>
          <dd>{bumperCents > 0 ? formatCents(bumperCents) : "none"}</dd>
          <dt>
            Paid to <bdi>{name}</bdi>
          </dt>
          <dd>{formatCents(totalCents)}</dd>
        </dl>
      ))}
    </>
  );
}
