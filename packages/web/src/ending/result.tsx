import type { proto } from "@ladders/client/web";
import { botsIn } from "../bots/bots.js";
import { TroubleNote } from "../calls/trouble-note.js";
import { useAction } from "../calls/use-action.js";
import type { GameLog } from "../following/follow-log.js";
import { seatOf } from "../game/seats.js";
import { isFinished } from "../game/status.js";
import { usePlayer } from "../identity/player.js";
import { playAgainstBots } from "../lobby/ways-in.js";
import { LINKS } from "../shell/route.js";
import { useTitle } from "../shell/use-title.js";
import { asSentence, countOf, listOf } from "../wording.js";
import { DiceCheck } from "./dice-check.js";
import { Winnings } from "./winnings.js";

export function Result({ log: { game, events } }: { log: GameLog }) {
  const player = usePlayer();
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
        {botsIn(game).length > 0 ? (
          <button
            type="button"
            class="button gold"
            aria-busy={again.isBusy}
            onClick={() => again.run(playAgainstBots)}
          >
            Play again
          </button>
        ) : (
          <a class="button gold" href={LINKS.lobby}>
            Find a game
          </a>
        )}
      </DiceCheck>
      <TroubleNote trouble={again.trouble} />
    </section>
  );
}

function titleOf(game: proto.Game, myId: string | undefined): string {
  const names = game.winnerIds.map((id) => (id === myId ? "You" : (seatOf(game, id)?.name ?? "")));
  if (names.length === 0) return "No winner";
  return `${listOf(names)} ${names.length > 1 || game.winnerIds[0] === myId ? "win" : "wins"}!`;
}
