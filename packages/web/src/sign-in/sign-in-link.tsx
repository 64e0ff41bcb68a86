import { useLayoutEffect } from "preact/hooks";
import { currentPlayer } from "../player/player.js";
import { LINKS } from "../routes.js";
import type { UserError } from "../server/errors.js";
import { isJustBackFromSignIn, leaveToSignIn, rememberPlace, signInLink, signInUrl } from "./sign-in.js";

interface Props {
  readonly class?: string;
  /** Follows the link without a click, for somebody who can get no further without a token. */
  readonly isAutomatic?: boolean;
}

/** The way to a token: the site's sign-in, or where there is none, the screen that takes a key. */
export function SignInLink({ class: className, isAutomatic = false }: Props) {
  useLayoutEffect(() => {
    if (isAutomatic) leaveToSignIn();
  }, [isAutomatic]);

  return signInUrl ? (
    <a class={className} href={signInLink()} onClick={rememberPlace}>
      Sign in
    </a>
  ) : (
    <a class={className} href={LINKS.key}>
      Sign in with a player key
    </a>
  );
}

/** Says that the server wants another token, and how its holder gets one. */
export function TokenRefusal({ error }: { error: UserError }) {
  const player = currentPlayer.value;

  // Signing in would make a guest somebody else, with another wallet.
  if (signInUrl && !player?.isGuest) {
    return (
      <>
        {isJustBackFromSignIn() ? "Signing in didn't work." : "You need to sign in."}{" "}
        <SignInLink isAutomatic />
      </>
    );
  }
  if (player?.isSignedIn) {
    return <>You need to sign in again. Go back to the site that sent you here, and follow its link.</>;
  }
  return (
    <>
      {error.message} <a href={LINKS.key}>Sort out your key</a>
    </>
  );
}
