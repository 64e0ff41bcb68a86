import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { linkTo } from "../language/tags.js";
import { rich, t } from "../language/translate.js";
import { NameField } from "../player/name-field.js";
import { chosenName, ensurePlayer } from "../player/player.js";
import { LINKS } from "../routes.js";
import { useAction } from "../server/calls.js";
import type { UserError } from "../server/errors.js";
import { serverInfo } from "../server/server-info.js";
import { embeddedCampaignId } from "../shop/embedding.js";
import { SignInLink } from "./sign-in-link.js";

/** Stands in for a screen that needs a token. The address stays, so that screen appears once there is one. */
export function SignInScreen({ refusal }: { refusal: UserError | undefined }) {
  const guests = serverInfo.value.guests && !embeddedCampaignId.value;
  useTitle(t("signIn.signIn"));

  return (
    <div class="column">
      <h1>{t("signIn.signIn")}</h1>
      <p class="intro">
        {t("signIn.onlyPlayers")} {!serverInfo.value.guests && t("signIn.noGuests")}
      </p>
      <ErrorMessage error={refusal} />
      {!refusal && <SignInLink class="button gold" isAutomatic={!guests} />}
      {!refusal && guests && <GuestForm />}
      {!embeddedCampaignId.value && (
        <p class="hint">{rich("signIn.deviceNeedsNone", { a: linkTo(LINKS.device) })}</p>
      )}
    </div>
  );
}

function GuestForm() {
  const action = useAction(chosenName.value);

  return (
    <form class="card stack" onSubmit={action.submit(ensurePlayer)}>
      <h2>{t("signIn.orGuest")}</h2>
      <NameField />
      <ErrorMessage error={action.error} />
      <button type="submit" class="button" aria-busy={action.isBusy}>
        {t("signIn.asGuest")}
      </button>
    </form>
  );
}
