import { TroubleNote } from "../calls/trouble-note.js";
import { useAction } from "../calls/use-action.js";
import { NameField } from "../identity/name-field.js";
import { usePlayer } from "../identity/player.js";
import { LINKS } from "../shell/route.js";
import { HeroPicture } from "./hero-picture.js";
import { playAgainstBots, playQuickGame } from "./ways-in.js";

export function Hero() {
  const player = usePlayer();
  const { run, isBusy, trouble } = useAction();

  function submit(event: Event): void {
    event.preventDefault();
    void run(playAgainstBots);
  }

  return (
    <section class="hero felt">
      <form class="hero-words stack" onSubmit={submit}>
        <h1>
          Snakes and Ladders, <em>all at once.</em>
        </h1>
        <p class="lede">
          Everybody rolls each round together. Finish close to the shortest possible game for a bumper prize,
          then check the dice for yourself.
        </p>

        <NameField />
        {player && (
          <p>
            Playing as{" "}
            <a href={LINKS.key}>
              <bdi>{player.name}</bdi>
            </a>
          </p>
        )}

        <div class="hero-buttons" aria-busy={isBusy}>
          <button type="submit" class="button gold">
            Play against bots
          </button>
          <button type="button" class="button" onClick={() => run(playQuickGame)}>
            Quick game
          </button>
          <a class="button" href={LINKS.newGame}>
            New game
          </a>
        </div>
        <TroubleNote trouble={trouble} />
      </form>
      <HeroPicture />
    </section>
  );
}
