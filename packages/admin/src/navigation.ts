// Routes live after the #, as on the customers' page.
import { parseSiteLink } from "@ladders/web/routes.ts";
import { notePlace } from "@ladders/web/sign-in/place.ts";
import { placeBeforeSignIn } from "@ladders/web/sign-in/sign-in.ts";
import { signal } from "@preact/signals";
import { setToken } from "./session.js";

/** The parts of the route, such as `["campaigns", "spring", "edit"]`. */
export const route = signal<readonly string[]>([]);

export function linkTo(...parts: readonly (string | number)[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

export function goTo(...parts: readonly string[]): void {
  location.hash = linkTo(...parts);
}

export function followAddress(): void {
  readAddress();
  addEventListener("hashchange", readAddress);
}

function readAddress(): void {
  const link = parseSiteLink(location.hash);
  // Replacing the entry leaves no token for Back, a bookmark or a shared address to give away.
  if (link) history.replaceState(null, "", link.destination ?? placeBeforeSignIn ?? linkTo());
  if (link?.token !== undefined) setToken(link.token);

  notePlace(location.hash);
  route.value = partsOf(location.hash);
}

function partsOf(hash: string): string[] {
  try {
    return hash.split("/").slice(1).filter(Boolean).map(decodeURIComponent);
  } catch {
    return [];
  }
}
