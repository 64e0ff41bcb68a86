import { batch, signal } from "@preact/signals";
import { linkedLanguage } from "./language/language.js";
import { notice } from "./notice.js";
import { signInWith } from "./player/player.js";
import type { Route } from "./routes.js";
import { LINKS, parseRoute, parseSiteLink } from "./routes.js";
import { confinedRoute, embeddedCampaignId } from "./shop/embedding.js";
import { notePlace } from "./sign-in/place.js";
import { placeBeforeSignIn } from "./sign-in/sign-in.js";

export const currentRoute = signal<Route>({ screen: "lobby" });

/** Whether the link that led to this screen had a token that couldn't be read. */
export const isLinkBroken = signal(false);

let noticeOnArrival: typeof notice.value;

/** Keeps the route in step with the address, from now on. */
export function followAddress(): void {
  readAddress(placeBeforeSignIn ?? LINKS.lobby);

  addEventListener("hashchange", () => {
    notice.value = noticeOnArrival;
    noticeOnArrival = undefined;
    readAddress(LINKS.lobby);
  });
}

/** Opens a screen, with news of what led there. */
export function goTo(link: string, news?: typeof notice.value): void {
  noticeOnArrival = news;
  location.hash = link;
}

function readAddress(defaultDestination: string): void {
  const link = parseSiteLink(location.hash);
  // Replacing the entry leaves no token for Back, a bookmark or a shared address to give away.
  if (link) history.replaceState(null, "", link.destination ?? defaultDestination);

  notePlace(location.hash);

  batch(() => {
    if (link?.language) linkedLanguage.value = link.language;
    if (link?.embeddedId !== undefined) embeddedCampaignId.value = link.embeddedId;
    isLinkBroken.value = link?.token !== undefined && !signInWith(link.token);
    currentRoute.value = confinedRoute(parseRoute(location.hash));
  });
}
