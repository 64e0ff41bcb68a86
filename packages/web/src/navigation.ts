import { unwrapToken } from "@ladders/contracts";
import { batch, signal } from "@preact/signals";
import { playerOf, signInWith } from "./player/player.js";
import { LINKS, parseRoute, parseSiteLink, type Route } from "./routes.js";
import { UserError } from "./server/errors.js";
import { notePlace } from "./sign-in/place.js";
import { placeBeforeSignIn } from "./sign-in/sign-in.js";

const BROKEN_LINK = new UserError(
  "The link that brought you here couldn't sign you in. It may be cut short.",
);

export const currentRoute = signal<Route>({ screen: "lobby" });

/** What was wrong with the link that led to this screen. */
export const linkError = signal<UserError | undefined>(undefined);

/** Keeps the route in step with the address, from now on. */
export function followAddress(): void {
  readAddress(placeBeforeSignIn ?? LINKS.lobby);
  addEventListener("hashchange", () => readAddress(LINKS.lobby));
}

function readAddress(defaultDestination: string): void {
  const link = parseSiteLink(location.hash);
  // Replacing the entry leaves no token for Back, a bookmark or a shared address to give away.
  if (link) history.replaceState(null, "", link.destination ?? defaultDestination);

  notePlace(location.hash);

  const player = playerOf(unwrapToken(link?.token ?? ""));
  batch(() => {
    if (player) signInWith(player);
    linkError.value = link?.token !== undefined && !player ? BROKEN_LINK : undefined;
    currentRoute.value = parseRoute(location.hash);
  });
}
