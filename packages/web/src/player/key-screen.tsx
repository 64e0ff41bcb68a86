import { useState } from "preact/hooks";
import { CopyField } from "../components/copy-field.js";
import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { LINKS } from "../routes.js";
import { useAction } from "../server/calls.js";
import { isTokenRefused, toUserError, UserError } from "../server/errors.js";
import { serverInfo } from "../server/server-info.js";
import { signInUrl } from "../sign-in/sign-in.js";
import { SignInLink } from "../sign-in/sign-in-link.js";
import { playerName } from "./identity.js";
import { currentPlayer, earlierTokens, playerOf, switchToken } from "./player.js";

export function KeyScreen() {
  const player = currentPlayer.value;
  const title = player?.isSignedIn ? "Account" : "Player key";
  useTitle(title);

  return (
    <div class="column">
      <h1>{title}</h1>
      {!player?.isSignedIn && (
        <p class="intro">There is no password. Whoever has your key plays as you and opens your wallet.</p>
      )}

      {player && (
        <section class="card stack">
          <h2>
            Playing as <bdi>{playerName.value}</bdi>
          </h2>
          {player.isSignedIn ? <SignOut /> : <OwnKey token={player.token} />}
        </section>
      )}
      {signInUrl && !player?.isSignedIn && <SignInLink class="button gold" />}
      <KeyForm />
      <EarlierKeys />
    </div>
  );
}

function SignOut() {
  return (
    <>
      <p>Your wallet belongs to your account at the site that sent you here. Signing out loses nothing.</p>
      <button type="button" class="button" onClick={() => switchToken("")}>
        Sign out
      </button>
    </>
  );
}

function OwnKey({ token }: { token: string }) {
  function startAfresh(): void {
    switchToken("");
    location.hash = LINKS.lobby;
  }

  return (
    <>
      <CopyField label="Your key, to keep safe or to use on another device" text={token} isSecret />
      {serverInfo.value.guests && (
        <>
          <p class="hint">
            To change your name, or if this key no longer works, start afresh. This browser keeps the old key.
          </p>
          <button type="button" class="button" onClick={startAfresh}>
            Start afresh as a new player
          </button>
        </>
      )}
    </>
  );
}

function KeyForm() {
  const [token, setToken] = useState("");
  const action = useAction();

  function submit(event: Event): void {
    event.preventDefault();
    void action.run(() => tryAndSwitchToken(token.trim()));
  }

  return (
    <form class="card stack" onSubmit={submit}>
      <h2>Use a key you already have</h2>
      <label class="field">
        Paste it here
        <input
          value={token}
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => setToken(event.currentTarget.value)}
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

  await player.client.game.listGames({ playerId: player.id, pageSize: 1 }).catch((error) => {
    throw isTokenRefused(error) ? new UserError(toUserError(error).message) : error;
  });
  switchToken(token);
  location.hash = LINKS.lobby;
}

function EarlierKeys() {
  const tokens = earlierTokens.value;
  if (tokens.length === 0) return null;

  return (
    <section class="card stack">
      <h2>Earlier keys in this browser</h2>
      {tokens.map((token) => (
        <button key={token} type="button" class="button" onClick={() => switchToken(token)}>
          Go back to {playerOf(token)?.name ?? "a key that can't be read"}
        </button>
      ))}
    </section>
  );
}
