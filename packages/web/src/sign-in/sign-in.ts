// The trip to a site's own sign-in, and back.
import { savedText, saveInTab, takeFromTab } from "../saved-text.js";
import { isInFrame } from "../shop/is-in-frame.js";
import { lastPlace } from "./place.js";

const PLACE_KEY = "ladders.place-before-sign-in";
const JUST_BACK_MS = 60_000;

/** LADDERS_SIGN_IN_URL, which the gateway writes into the page. Empty if there is none. */
export const signInUrl = decodeURIComponent(
  document.querySelector<HTMLMetaElement>("meta[name=sign-in-url]")?.content ?? "",
);

/** The link of the screen that this tab left to sign in, if that is where it has come from. */
export const placeBeforeSignIn = takeFromTab(PLACE_KEY);

/** `return_to` is a route and not a URL, so a site that hands it back can't be made to send a token elsewhere. */
export function signInLink(): string {
  const url = new URL(signInUrl);
  url.searchParams.set("return_to", lastPlace().slice(1));
  return url.href;
}

/** For a site that sends back only a token. Says whether the tab could keep it. */
export function rememberPlace(): boolean {
  return saveInTab(PLACE_KEY, lastPlace());
}

export function isJustBackFromSignIn(): boolean {
  return placeBeforeSignIn !== undefined && performance.now() < JUST_BACK_MS;
}

const signedOut = savedText("ladders.signed-out");

/** Until a site's next token, no tab goes to fetch one unasked: the site would sign the same customer in again. */
export function noteSignOut(): void {
  if (signInUrl || isInFrame) signedOut.value = "yes";
}

export function noteSignIn(): void {
  if (signedOut.value) signedOut.value = "";
}

export function hasSignedOut(): boolean {
  return signedOut.value !== "";
}

/** Leaves for the sign-in, unless that could be a loop: the tab is just back from it, or wouldn't know if it were. */
export function leaveToSignIn(): void {
  // With `assign`, Back would lead here, and so to the sign-in again.
  if (signInUrl && !isJustBackFromSignIn() && rememberPlace()) location.replace(signInLink());
}
