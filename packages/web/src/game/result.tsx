import type { proto } from "@ladders/client/web";
import { formatCents } from "@ladders/rules";
import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { playAgainstBots } from "../lobby/start-playing.js";
import { currentPlayer } from "../player/player.js";
import { campaignLink, LINKS } from "../routes.js";
import { type Action, useAction } from "../server/calls.js";
import type { GameLog } from "../server/game-connection.js";
import { asSentence, countOf, listOf } from "../wording.js";
import { DiceCheck } from "./dice-check.js";
import { awaitsPayment, isFinished, isWonByBots, seatOf, takesBots } from "./state.js";

export function Result({ log: { game, events } }: { log: GameLog }) {
  const player = currentPlayer.value;
  const again = useAction();
  const title = titleOf(game, player?.id);
  useTitle(title);

  const winningMoves = seatOf(game, game.winnerIds[0])?.moves ?? 0;
  return (
    <section
      class="result felt stack"
      aria-label="Result"
      data-won={game.winnerIds.includes(player?.id ?? "")}
    >
      <div>
        <h2>{title}</h2>
        <p>
          {isFinished(game)
            ? `Home in ${countOf(winningMoves, "move")}. The shortest game here takes ${game.shortestMoves}.`
            : asSentence(game.abandonReason)}
        </p>
      </div>
      {isFinished(game) && <Winnings game={game} />}

      <DiceCheck game={game} events={events}>
        <NextGame game={game} again={again} />
      </DiceCheck>
      <ErrorMessage error={again.error} />
    </section>
  );
}

function NextGame({ game, again }: { game: proto.Game; again: Action }) {
  const wasSeated = seatOf(game, currentPlayer.value?.id) !== undefined;
  if (wasSeated && takesBots(game) && game.seats.some(({ bot }) => bot)) {
    return (
      <button
        type="button"
        class="button gold"
        aria-busy={again.isBusy}
        onClick={() => again.run(playAgainstBots)}
      >
        Play again
      </button>
    );
  }

  return game.campaignId ? (
    <a class="button gold" href={campaignLink(game.campaignId)}>
      Back to the promotion
    </a>
  ) : (
    <a class="button gold" href={LINKS.lobby}>
      Find a game
    </a>
  );
}

function titleOf(game: proto.Game, myId: string | undefined): string {
  const names = game.winnerIds.map((id) => (id === myId ? "You" : (seatOf(game, id)?.name ?? "")));
  if (names.length === 0) return "No winner";
  return `${listOf(names)} ${names.length > 1 || game.winnerIds[0] === myId ? "win" : "wins"}!`;
}

function Winnings({ game }: { game: proto.Game }) {
  if (!game.paysPrizes) return <p>This was a practice game. {asSentence(game.practiceReason)}</p>;
  if (isWonByBots(game)) return <p>A bot's prize goes to nobody.</p>;
  if (awaitsPayment(game))
    return <p>The prize is on its way. It will be paid even if you close this page.</p>;
  if (game.settlementResolution)
    return <p>The prize was made good in another way. {asSentence(game.settlementResolution)}</p>;
  if (game.settlementFailure)
    return <p class="error">The prize couldn't be paid. The server's owner has to look into it.</p>;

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
