import type { Board } from "@ladders/rules";
import { BoardPicture } from "../board/board-picture.js";
import { Die } from "../board/die.js";
import { PieceIcon } from "../board/piece-icon.js";
import { ErrorMessage } from "../components/error-message.js";
import { hasRealMoney } from "../money.js";
import { tokenRefusal } from "../player/identity.js";
import { NameField } from "../player/name-field.js";
import { chosenName, currentPlayer } from "../player/player.js";
import { PlayingAs } from "../player/playing-as.js";
import { LINKS } from "../routes.js";
import { useAction } from "../server/calls.js";
import { paysPrizes, serverInfo } from "../server/server-info.js";
import { signInUrl } from "../sign-in/sign-in.js";
import { SignInLink } from "../sign-in/sign-in-link.js";
import { playAgainstBots, playQuickGame } from "./start-playing.js";

const SAMPLE_BOARD: Board = {
  size: 25,
  startCell: 1,
  snakes: [
    { head: 24, tail: 6 },
    { head: 18, tail: 4 },
  ],
  ladders: [
    { bottom: 10, top: 22 },
    { bottom: 3, top: 15 },
  ],
};

export function Hero() {
  const player = currentPlayer.value;
  const refusal = tokenRefusal.value;
  const { guests } = serverInfo.value;
  const { run, submit, isBusy, error } = useAction(chosenName.value);
  const prize = hasRealMoney.value ? "play money" : "a prize";

  return (
    <section class="hero felt">
      <form class="hero-text stack" onSubmit={submit(playAgainstBots)}>
        <h1>
          Snakes and Ladders, <em>all at once.</em>
        </h1>
        <p class="intro">
          Everybody rolls each round together. Be first home{paysPrizes.value && ` for ${prize}`}, then check
          the dice for yourself.
        </p>

        {guests && <NameField />}
        {refusal ? <ErrorMessage error={refusal} /> : <PlayingAs />}

        <div class="hero-buttons" aria-busy={isBusy}>
          {player || guests ? (
            <>
              <button type="submit" class="button gold">
                Play against bots
              </button>
              <button type="button" class="button" onClick={() => run(playQuickGame)}>
                Quick game
              </button>
              <a class="button" href={LINKS.newGame}>
                New game
              </a>
            </>
          ) : (
            <SignInLink class="button gold" />
          )}
          <a class="button" href={LINKS.device}>
            On this device
          </a>
        </div>
        {guests && !player && signInUrl && (
          <p>
            Have an account? <SignInLink />
          </p>
        )}
        {!refusal && <ErrorMessage error={error} />}
      </form>
      <HeroPicture />
    </section>
  );
}

function HeroPicture() {
  return (
    <div class="hero-picture" aria-hidden="true">
      <BoardPicture board={SAMPLE_BOARD} />
      {["A", "B", "C"].map((name, index) => (
        <PieceIcon key={name} seatIndex={index} name={name} />
      ))}
      <Die value={5} />
    </div>
  );
}
