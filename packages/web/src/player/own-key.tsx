// What the holder of a key can do with it, and what is left to do once the server refuses it.
import { readToken } from "@ladders/client/web";
import { useState } from "preact/hooks";
import { ConfirmButton } from "../components/confirm-button.js";
import { CopyField } from "../components/copy-field.js";
import { ErrorMessage } from "../components/error-message.js";
import { showsMoney } from "../money.js";
import { LINKS } from "../routes.js";
import { useAction } from "../server/calls.js";
import type { UserError } from "../server/errors.js";
import { serverInfo } from "../server/server-info.js";
import { returnToLastPlace } from "../sign-in/place.js";
import { formatTime } from "../wording.js";
import { forgetPlayer, type Player, rename, switchToken } from "./player.js";

export function OwnKey({ player }: { player: Player }) {
  const { guests } = serverInfo.value;

  return (
    <>
      {guests && player.isGuest && <RenameForm player={player} />}
      <CopyField label="Your key, to keep safe or to use on another device" text={player.token} isSecret />
      {guests && (
        <>
          <p class="hint">Somebody else's turn? This browser keeps your key, for you to go back to.</p>
          <NewGuestButton />
        </>
      )}
      <SignOut player={player} />
    </>
  );
}

export function RefusedKey({ player, refusal }: { player: Player; refusal: UserError }) {
  const expiresAt = readToken(player.token)?.expiresAt ?? 0;
  const hasExpired = expiresAt > 0 && expiresAt < Date.now();

  return (
    <section class="card stack" aria-label="Your key">
      <h2>
        <bdi>{player.name}</bdi>'s key doesn't work
      </h2>
      <p>
        {hasExpired
          ? `It expired on ${formatTime(new Date(expiresAt))}.`
          : `${refusal.message} It may be from another server, or this one's secret may have changed.`}{" "}
        Your games {showsMoney.value && "and your wallet "}aren't lost: the server's owner can make you a new
        key.
      </p>
      <CopyField label="Your old key, which shows them who you are" text={player.token} isSecret />
      <div class="button-row">
        {serverInfo.value.guests && <NewGuestButton />}
        <SignOut player={player} />
      </div>
    </section>
  );
}

function RenameForm({ player }: { player: Player }) {
  const [name, setName] = useState(player.name);
  const [changedTo, setChangedTo] = useState<string>();
  const action = useAction(name);

  return (
    <form class="stack" onSubmit={action.submit(() => rename(player, name).then(() => setChangedTo(name)))}>
      <div class="copy-field">
        <label class="field">
          Your name
          <input
            value={name}
            autocomplete="nickname"
            spellcheck={false}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button" aria-busy={action.isBusy}>
          Change
        </button>
      </div>
      <p class="hint" role="status">
        {changedTo === name ? "Changed, from your next game on." : "A new name shows from your next game on."}{" "}
        {showsMoney.value &&
          "Your wallet stays yours. The leaderboard has the name under which you last won."}
      </p>
      <ErrorMessage error={action.error} />
    </form>
  );
}

function NewGuestButton() {
  function becomeNewcomer(): void {
    switchToken("");
    returnToLastPlace();
  }

  return (
    <button type="button" class="button" onClick={becomeNewcomer}>
      Play as a new guest
    </button>
  );
}

function SignOut({ player }: { player: Player }) {
  function signOut(): void {
    forgetPlayer(player);
    location.hash = LINKS.lobby;
  }

  return (
    <ConfirmButton label="Sign out" class="button" confirmLabel="Forget my key" onConfirm={signOut}>
      <p>
        This browser will forget your key, and that is the only way back to your games
        {showsMoney.value && " and the money in your wallet"}.
      </p>
      <CopyField label="Keep a copy first" text={player.token} isSecret />
    </ConfirmButton>
  );
}
