// Which token this tab plays with. Each tab keeps its own player, so that a link in another tab can't make it spend
// somebody else's entry. What tabs share is the token that a new visit starts with, and who has signed out.

import { readToken } from "@ladders/client/web";
import { batch, effect, signal, untracked } from "@preact/signals";
import { notice } from "../notice.js";
import { savedList, savedText } from "../saved-text.js";
import { isInFrame } from "../shop/is-in-frame.js";
import { visitText } from "../visit-text.js";

const TOKEN_KEY = "ladders.token";
const MAX_SUBJECTS = 50;

const browserToken = savedText(TOKEN_KEY);
/** The same again, if a site's link brought it. */
const browserLinkedToken = savedText("ladders.linked-token");
/** Those for whom any tab may act. Signing out takes one off the list, which every tab sees, even after Back. */
const signedInSubjects = savedList("ladders.signed-in");
export const earlierTokens = savedList("ladders.earlier-tokens");

export const tabToken = visitText("ladders.tab-token");
/** The same again, if a site's link brought it. */
export const tabLinkedToken = visitText("ladders.tab-linked-token");

/** Rises when the tab's player is replaced or goes, so that whatever they had begun can end with them. */
export const playerChanges = signal(0);

export function subjectOf(token: string): string | undefined {
  return readToken(token)?.playerId;
}

/** Starts the tab on its token, and from then on follows the other tabs' renewals and sign-outs. */
export function followOtherTabs(): void {
  const isLinked = browserToken.value === browserLinkedToken.value;
  // A frame's customer is the one whom its parent names, not whoever last followed a link in this browser.
  if (!tabToken.value && !(isLinked && isInFrame)) playInTab(browserToken.value, isLinked);

  effect(() => {
    const subject = subjectOf(tabToken.value);
    if (subject !== undefined && !signedInSubjects.value.includes(subject)) untracked(leaveAsOthersDid);
  });

  addEventListener("storage", ({ key, oldValue, newValue }) => {
    const subject = subjectOf(tabToken.value);
    if (key !== TOKEN_KEY || subject === undefined) return;

    if (subjectOf(newValue ?? "") === subject) playInTab(newValue ?? "", tabLinkedToken.value !== "");
    // The page never removes the key, so a site on this origin has signed its customer out.
    if (newValue === null && subjectOf(oldValue ?? "") === subject) leaveAsOthersDid();
  });
}

function leaveAsOthersDid(): void {
  playInTab("", false);
  notice.value = "signedOutElsewhere";
}

function playInTab(token: string, isLinked: boolean): void {
  const [before, subject] = [subjectOf(tabToken.value), subjectOf(token)];

  batch(() => {
    if (subject !== undefined && !signedInSubjects.value.includes(subject)) {
      signedInSubjects.value = [subject, ...signedInSubjects.value].slice(0, MAX_SUBJECTS);
    }
    if (before !== undefined && before !== subject) playerChanges.value++;
    if (subject !== undefined && notice.value === "signedOutElsewhere") notice.value = undefined;

    tabToken.value = token;
    tabLinkedToken.value = isLinked ? token : "";
  });
}

/**
 * Plays with another token, or none. The old one is kept: even a refused token may own a wallet on a mended server.
 * Only a site's is forgotten, so that the next person at this browser can't go back to it.
 */
export function switchToken(token: string, isLinked = false): void {
  const kept = new Set([tabToken.value, browserToken.value, ...earlierTokens.value]);
  for (const dropped of [token, tabLinkedToken.value, browserLinkedToken.value]) kept.delete(dropped);

  // A frame's parent gives the token each time, and couldn't remove a stored one when its customer signs out.
  const stored = isLinked && isInFrame ? "" : token;

  batch(() => {
    earlierTokens.value = [...kept];
    browserLinkedToken.value = isLinked ? stored : "";
    playInTab(token, isLinked);
    browserToken.value = stored;
  });
}

/** Whether the browser has this token from its holder, who pasted it or got it as a guest. */
export function isOwnToken(token: string): boolean {
  const isFromLink = token === tabLinkedToken.value || token === browserLinkedToken.value;
  return !isFromLink && [tabToken.value, browserToken.value, ...earlierTokens.value].includes(token);
}

/** Leaves no token of this tab's player in the browser, in any tab. */
export function forgetPlayer(): void {
  const subject = subjectOf(tabToken.value);
  const isTheirs = (token: string) => subjectOf(token) === subject;

  batch(() => {
    playInTab("", false);
    earlierTokens.value = earlierTokens.value.filter((token) => !isTheirs(token));
    if (isTheirs(browserToken.value)) browserToken.value = "";
    if (isTheirs(browserLinkedToken.value)) browserLinkedToken.value = "";
    signedInSubjects.value = signedInSubjects.value.filter((each) => each !== subject);
  });
}

/** For a newer token of the same player. */
export function replaceToken(oldToken: string, token: string): void {
  if (tabToken.value === oldToken) tabToken.value = token;
  if (browserToken.value === oldToken) browserToken.value = token;
  if (earlierTokens.value.includes(oldToken)) {
    earlierTokens.value = earlierTokens.value.map((each) => (each === oldToken ? token : each));
  }
}
