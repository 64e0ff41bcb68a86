import { unwrapToken } from "@ladders/contracts";
import { useState } from "preact/hooks";
import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { showsMoney } from "../money.js";
import { parseRoute } from "../routes.js";
import { useAction } from "../server/calls.js";
import { isTokenRefused, toUserError, UserError } from "../server/errors.js";
import { serverInfo } from "../server/server-info.js";
import { lastPlace, returnToLastPlace } from "../sign-in/place.js";
import { signInUrl } from "../sign-in/sign-in.js";
import { SignInLink } from "../sign-in/sign-in-link.js";
import { playerName, tokenRefusal } from "./identity.js";
import { OwnKey, RefusedKey } from "./own-key.js";
import { currentPlayer, earlierTokens, type Player, playerOf, switchToken } from "./player.js";

export function KeyScreen() {
  const player = currentPlayer.value;
  const title = player?.isSignedIn ? "Account" : "Player key";
  useTitle(title);

  return (
    <div class="column">
      <h1>{title}</h1>
      {!player?.isSignedIn && <p class="intro">{introduce(player)}</p>}
      {player && <CurrentPlayer key={player.id} player={player} />}
      {signInUrl && !player?.isSignedIn && <SignInLink class="button gold" />}
      <KeyForm />
      <EarlierKeys />
      {parseRoute(lastPlace()).screen === "game" && (
        <a class="text-button" href={lastPlace()}>
          Back to the table
        </a>
      )}
    </div>
  );
}

function introduce(player: Player | undefined): string {
  if (!player && !serverInfo.value.guests) {
    return `This server takes no guests. To play, ${signInUrl ? "sign in, or " : ""}ask its owner for a key.`;
  }
  return `There is no password. Whoever has your key plays as you${showsMoney.value ? " and opens your wallet" : ""}.`;
}

function CurrentPlayer({ player }: { player: Player }) {
  const refusal = tokenRefusal.value;
  if (refusal && !player.isSignedIn) return <RefusedKey player={player} refusal={refusal} />;

  return (
    <section class="card stack">
      <h2>
        Playing as <bdi>{playerName.value}</bdi>
      </h2>
      {player.isSignedIn ? <SiteAccount /> : <OwnKey player={player} />}
    </section>
  );
}

function SiteAccount() {
  return (
    <>
      <p>
        All that is yours here belongs to your account at the site that sent you. Signing out loses nothing.
      </p>
      <button type="button" class="button" onClick={() => switchToken("")}>
        Sign out
      </button>
    </>
  );
}

function KeyForm() {
  const [text, setText] = useState("");
  const action = useAction(text);

  return (
    <form class="card stack" onSubmit={action.submit(() => tryAndSwitchToken(unwrapToken(text)))}>
      <h2>Use a key you already have</h2>
      <label class="field">
        Paste it here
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
        Use this key
      </button>
    </form>
  );
}

/** Tries the token on the server first, so that a bad one displaces nothing. */
async function tryAndSwitchToken(token: string): Promise<void> {
  const player = playerOf(token);
  if (!player) throw new UserError("That isn't a whole player key. Copy it again, from end to end.");

  await player.client.game.getPlayer({}).catch((error) => {
    throw isTokenRefused(error) ? new UserError(toUserError(error).message) : error;
  });
  playWith(token);
}

function EarlierKeys() {
  const tokens = earlierTokens.value;
  if (tokens.length === 0) return null;

  return (
    <section class="card stack">
      <h2>Earlier keys in this browser</h2>
      {tokens.map((token) => (
        <button key={token} type="button" class="button" onClick={() => playWith(token)}>
          Go back to {playerOf(token)?.name ?? "a key that can't be read"}
        </button>
      ))}
    </section>
  );
}

function playWith(token: string): void {
  switchToken(token);
  returnToLastPlace();
}
