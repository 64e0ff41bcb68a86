// What the holder of a token can do with it, and what is left to do once the server refuses it.

import { readToken } from "@ladders/client/web";
import { useState } from "preact/hooks";
import { ConfirmButton } from "../components/confirm-button.js";
import { CopyField } from "../components/copy-field.js";
import { ErrorMessage } from "../components/error-message.js";
import { formatTime } from "../language/formats.js";
import { rich, t } from "../language/translate.js";
import { showsMoney } from "../money.js";
import { LINKS } from "../routes.js";
import { useAction } from "../server/calls.js";
import type { UserError } from "../server/errors.js";
import { serverInfo } from "../server/server-info.js";
import { returnToLastPlace } from "../sign-in/place.js";
import { type Player, rename, signOut } from "./player.js";
import { switchToken } from "./tokens.js";

export function OwnToken({ player }: { player: Player }) {
  const { guests } = serverInfo.value;

  return (
    <>
      {guests && player.isGuest && <RenameForm player={player} />}
      <CopyField label={t("token.yours")} text={player.token} isSecret />
      {guests && (
        <>
          <p class="hint">{t("token.somebodyElse")}</p>
          <NewGuestButton />
        </>
      )}
      <SignOut player={player} />
    </>
  );
}

export function RefusedToken({ player, refusal }: { player: Player; refusal: UserError }) {
  const expiresAt = readToken(player.token)?.expiresAt ?? 0;
  const hasExpired = expiresAt > 0 && expiresAt < Date.now();

  return (
    <section class="card stack" aria-label={t("token.region")}>
      <h2>{rich("token.refused", { name: <bdi>{player.name}</bdi> })}</h2>
      <p>
        {hasExpired
          ? t("token.expiredOn", { time: formatTime(new Date(expiresAt)) })
          : `${refusal.message} ${t("token.maybeForeign")}`}{" "}
        {t("token.notLost", { showsMoney: showsMoney.value })}
      </p>
      <CopyField label={t("token.old")} text={player.token} isSecret />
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
          {t("name.yours")}
          <input
            value={name}
            autocomplete="nickname"
            spellcheck={false}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button" aria-busy={action.isBusy}>
          {t("player.change")}
        </button>
      </div>
      <p class="hint" role="status">
        {changedTo === name ? t("token.renamed") : t("token.renameHint")}{" "}
        {showsMoney.value && t("token.renameMoney")}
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
      {t("token.newGuest")}
    </button>
  );
}

function SignOut({ player }: { player: Player }) {
  function forgetToken(): void {
    signOut();
    location.hash = LINKS.lobby;
  }

  return (
    <ConfirmButton
      label={t("token.signOut")}
      class="button"
      confirmLabel={t("token.forget")}
      question={t("token.signOutQuestion")}
      onConfirm={forgetToken}
    >
      <p>{t("token.forgetWarning", { showsMoney: showsMoney.value })}</p>
      <CopyField label={t("token.keepCopy")} text={player.token} isSecret />
    </ConfirmButton>
  );
}
