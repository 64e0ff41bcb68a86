import type { proto } from "@ladders/client/web";
import { ErrorMessage } from "../components/error-message.js";
import { playAgainstBots } from "../lobby/start-playing.js";
import { currentPlayer } from "../player/player.js";
import { campaignLink, LINKS } from "../routes.js";
import { useAction } from "../server/calls.js";
import { seatOf, takesBots } from "./state.js";

/** The way on from a game that has ended. */
export function NextGame({ game }: { game: proto.Game }) {
  const { run, isBusy, error } = useAction();
  const wasSeated = seatOf(game, currentPlayer.value?.id) !== undefined;

  if (wasSeated && takesBots(game) && game.seats.some(({ bot }) => bot)) {
    return (
      <>
        <button type="button" class="button gold" aria-busy={isBusy} onClick={() => run(playAgainstBots)}>
          Play again
        </button>
        <ErrorMessage error={error} />
      </>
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
