import { unwrapToken } from "@ladders/contracts";
import { useState } from "preact/hooks";
import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { rich, t } from "../language/translate.js";
import { showsMoney } from "../money.js";
import { parseRoute } from "../routes.js";
import { useAction } from "../server/calls.js";
import { isTokenRefused, toUserError, UserError } from "../server/errors.js";
import { serverInfo } from "../server/server-info.js";
import { lastPlace, returnToLastPlace } from "../sign-in/place.js";
import { signInUrl } from "../sign-in/sign-in.js";
import { SignInLink } from "../sign-in/sign-in-link.js";
import { playerName, tokenRefusal } from "./identity.js";
import { OwnToken, RefusedToken } from "./own-token.js";
import { currentPlayer, type Player, playerOf, signOut } from "./player.js";
import { earlierTokens, switchToken } from "./tokens.js";

export function TokenScreen() {
  const player = currentPlayer.value;
  const title = player?.isSignedIn ? t("token.account") : t("token.title");
  useTitle(title);

  return (
    <div class="column">
      <h1>{title}</h1>
      {!player?.isSignedIn && <p class="intro">{introduce(player)}</p>}
      {player && <CurrentPlayer key={player.id} player={player} />}
      {signInUrl && !player?.isSignedIn && <SignInLink class="button gold" />}
      <TokenForm />
      <EarlierTokens />
      {parseRoute(lastPlace()).screen === "game" && (
        <a class="text-button" href={lastPlace()}>
          {t("token.backToTable")}
        </a>
      )}
    </div>
  );
}

function introduce(player: Player | undefined): string {
  if (!player && !serverInfo.value.guests) {
    return t("token.noGuests", { hasSignIn: signInUrl !== "" });
  }
  return t("token.intro", { showsMoney: showsMoney.value });
}

function CurrentPlayer({ player }: { player: Player }) {
  const refusal = tokenRefusal.value;
  if (refusal && !player.isSignedIn) return <RefusedToken player={player} refusal={refusal} />;

  return (
    <section class="card stack">
      <h2>{rich("player.playingAs", { name: <bdi>{playerName.value}</bdi> })}</h2>
      {player.isSignedIn ? <SiteAccount /> : <OwnToken player={player} />}
    </section>
  );
}

function SiteAccount() {
  return (
    <>
      <p>{t("token.siteAccount")}</p>
      <button type="button" class="button" onClick={signOut}>
        {t("token.signOut")}
      </button>
    </>
  );
}

function TokenForm() {
  const [text, setText] = useState("");
  const action = useAction(text);

  return (
    <form class="card stack" onSubmit={action.submit(() => tryAndSwitchToken(unwrapToken(text)))}>
      <h2>{t("token.useOwn")}</h2>
      <label class="field">
        {t("token.paste")}
        <input
          value={text}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <ErrorMessage error={action.error} />
      <button type="submit" class="button" aria-busy={action.isBusy}>
        {t("token.use")}
      </button>
    </form>
  );
}

/** Tries the token on the server first, so that a bad one displaces nothing. */
async function tryAndSwitchToken(token: string): Promise<void> {
  const player = playerOf(token);
  if (!player) throw new UserError(t("token.notWhole"));

  await player.client.game.getPlayer({}).catch((error) => {
    throw isTokenRefused(error) ? new UserError(toUserError(error).message) : error;
  });
  playWith(token);
}

function EarlierTokens() {
  const tokens = earlierTokens.value;
  if (tokens.length === 0) return null;

  return (
    <section class="card stack">
      <h2>{t("token.earlier")}</h2>
      {tokens.map((token) => (
        <button key={token} type="button" class="button" onClick={() => playWith(token)}>
          {t("token.goBackTo", { name: playerOf(token)?.name ?? "…" })}
        </button>
      ))}
    </section>
  );
}

function playWith(token: string): void {
  switchToken(token);
  returnToLastPlace();
}
