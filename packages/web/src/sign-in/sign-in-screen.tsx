import { ErrorMessage } from "../components/error-message.js";
import { useTitle } from "../components/use-title.js";
import { NameField } from "../player/name-field.js";
import { chosenName, ensurePlayer } from "../player/player.js";
import { LINKS } from "../routes.js";
import { useAction } from "../server/calls.js";
import type { UserError } from "../server/errors.js";
import { serverInfo } from "../server/server-info.js";
import { SignInLink } from "./sign-in-link.js";

/** Stands in for a screen that needs a token. The address stays, so that screen appears once there is one. */
export function SignInScreen({ refusal }: { refusal: UserError | undefined }) {
  const { guests } = serverInfo.value;
  useTitle("Sign in");

  return (
    <div class="column">
      <h1>Sign in</h1>
      <p class="intro">This page is only for players. {!guests && "This server takes no guests."}</p>
      <ErrorMessage error={refusal} />
      {!refusal && <SignInLink class="button gold" isAutomatic={!guests} />}
      {!refusal && guests && <GuestForm />}
      <p class="hint">
        A game <a href={LINKS.device}>on this device</a> needs no sign-in.
      </p>
    </div>
  );
}

function GuestForm() {
  const action = useAction(chosenName.value);

  return (
    <form class="card stack" onSubmit={action.submit(ensurePlayer)}>
      <h2>Or be a guest</h2>
      <NameField />
      <ErrorMessage error={action.error} />
      <button type="submit" class="button" aria-busy={action.isBusy}>
        Go on as a guest
      </button>
    </form>
  );
}
