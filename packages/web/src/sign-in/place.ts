// Where a visitor was before they went to see about a token, so that an invitation isn't lost on the way.
import { LINKS } from "../routes.js";
import { saveInTab, takeFromTab } from "../saved-text.js";

const PLACE_KEY = "ladders.last-place";

let place = takeFromTab(PLACE_KEY) ?? LINKS.lobby;

/** The link of the last screen but the token's. It outlasts a reload. */
export function lastPlace(): string {
  return place;
}

export function notePlace(link: string): void {
  if (link !== LINKS.key) place = link || LINKS.lobby;
  saveInTab(PLACE_KEY, place);
}

export function returnToLastPlace(): void {
  location.hash = place;
}
