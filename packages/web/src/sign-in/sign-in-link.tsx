import { useLayoutEffect } from "preact/hooks";
import { t } from "../language/translate.js";
import { currentPlayer } from "../player/player.js";
import { LINKS } from "../routes.js";
import type { UserError } from "../server/errors.js";
import { embeddedCampaignId } from "../shop/embedding.js";
import { askForToken, tellParent } from "../shop/frame.js";
import { isInFrame } from "../shop/is-in-frame.js";
import {
  hasSignedOut,
  isJustBackFromSignIn,
  leaveToSignIn,
  rememberPlace,
  signInLink,
  signInUrl,
} from "./sign-in.js";

interface Props {
  readonly class?: string;
  /** Goes ahead without a click, for somebody who can get no further without a token. */
  readonly isAutomatic?: boolean;
}

/** The way to a token: the page around the frame, the site's sign-in, or else the screen that takes one. */
export function SignInLink({ class: className, isAutomatic = false }: Props) {
  const isEmbedded = embeddedCampaignId.value !== "";
  // A trip to the sign-in would lack the shop's cookie, which isn't sent inside a frame.
  const asksParent = isEmbedded && isInFrame;

  useLayoutEffect(() => {
    if (!isAutomatic || (hasSignedOut() && !currentPlayer.value)) return;

    askForToken();
    if (!asksParent) leaveToSignIn();
  }, [isAutomatic]);

  if (asksParent) {
    return (
      <button
        type="button"
        class={className ?? "button"}
        onClick={() => tellParent({ type: "ladders:token-needed" })}
      >
        {t("signIn.signIn")}
      </button>
    );
  }
  if (signInUrl) {
    return (
      <a class={className} href={signInLink()} onClick={rememberPlace}>
        {t("signIn.signIn")}
      </a>
    );
  }
  if (isEmbedded) return <span>{t("signIn.goBack")}</span>;

  return (
    <a class={className} href={LINKS.key}>
      {t("signIn.withToken")}
    </a>
  );
}

/** Says that the server wants another token, and how its holder gets one. */
export function TokenRefusal({ error }: { error: UserError }) {
  const player = currentPlayer.value;
  const isEmbedded = embeddedCampaignId.value !== "";

  // Signing in would make a guest somebody else, with another wallet.
  if (isEmbedded || (signInUrl && !player?.isGuest)) {
    return (
      <>
        {isJustBackFromSignIn() ? t("signIn.failed") : t("signIn.needed")}{" "}
        <SignInLink isAutomatic={!player?.isGuest} />
      </>
    );
  }
  if (player?.isSignedIn) {
    return (
      <>
        {t("signIn.again")} {t("signIn.goBack")}
      </>
    );
  }
  return (
    <>
      {error.message} <a href={LINKS.key}>{t("signIn.sortOutToken")}</a>
    </>
  );
}
