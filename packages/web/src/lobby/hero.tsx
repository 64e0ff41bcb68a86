import type { Board } from "@ladders/rules";
import type { ComponentChildren } from "preact";
import { BoardPicture } from "../board/board-picture.js";
import { Die } from "../board/die.js";
import { PieceIcon } from "../board/piece-icon.js";
import { ErrorMessage } from "../components/error-message.js";
import { rich, t } from "../language/translate.js";
import { hasRealMoney } from "../money.js";
import { tokenRefusal } from "../player/identity.js";
import { NameField } from "../player/name-field.js";
import { chosenName, currentPlayer, ensurePlayer } from "../player/player.js";
import { PlayingAs } from "../player/playing-as.js";
import { LINKS } from "../routes.js";
import { useAction } from "../server/calls.js";
import { paysPrizes, serverInfo } from "../server/server-info.js";
import { signInUrl } from "../sign-in/sign-in.js";
import { SignInLink } from "../sign-in/sign-in-link.js";
import { playAgainstBots, playQuickGame } from "./start-playing.js";

const SAMPLE_NAMES = ["A", "B", "C"];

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
  const prize = hasRealMoney.value ? "play" : "prize";

  return (
    <section class="hero felt">
      <form class="hero-text stack" onSubmit={submit(async () => playAgainstBots(await ensurePlayer()))}>
        <h1>{rich("lobby.headline", { em: (text: ComponentChildren) => <em>{text}</em> })}</h1>
        <p class="intro">{t("lobby.intro", { stakes: paysPrizes.value ? prize : "none" })}</p>

        {guests && <NameField />}
        {refusal ? <ErrorMessage error={refusal} /> : <PlayingAs />}

        <div class="hero-buttons" aria-busy={isBusy}>
          {player || guests ? (
            <>
              <button type="submit" class="button gold">
                {t("lobby.againstBots")}
              </button>
              <button
                type="button"
                class="button"
                onClick={() => run(async () => playQuickGame(await ensurePlayer()))}
              >
                {t("lobby.quickGame")}
              </button>
              <a class="button" href={LINKS.newGame}>
                {t("lobby.newGame")}
              </a>
            </>
          ) : (
            <SignInLink class="button gold" />
          )}
          <a class="button" href={LINKS.device}>
            {t("device.title")}
          </a>
        </div>
        {guests && !player && signInUrl && (
          <p>
            {t("lobby.haveAccount")} <SignInLink />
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
      {SAMPLE_NAMES.map((name, index) => (
        <PieceIcon key={name} seatIndex={index} names={SAMPLE_NAMES} />
      ))}
      <Die value={5} />
    </div>
  );
}
