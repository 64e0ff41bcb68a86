// The page calls a token a "player key": it is the only thing that opens a wallet.

import { type LaddersClient, readToken, signUp } from "@ladders/client/web";
import { nameProblem } from "@ladders/rules";
import { batch, computed, signal } from "@preact/signals";
import { savedList, savedText } from "../saved-text.js";
import { server } from "../server/calls.js";
import { hasReason, UserError } from "../server/errors.js";
import { serverInfo } from "../server/server-info.js";
import { suggestName } from "./suggest-name.js";

// A token that was copied with its end cut to "…" still has its claims, but can't be sent in a header.
const TOKEN_CHARACTERS = /^[\w.-]+$/;

export interface Player {
  readonly id: string;
  /** What the token says. For the name that others see, read `playerName`. */
  readonly name: string;
  readonly token: string;
  readonly isGuest: boolean;
  /** Whether a site's link brought the token, so that the site can give another. */
  readonly isSignedIn: boolean;
  readonly client: LaddersClient;
}

const currentToken = savedText("ladders.token");
const linkedToken = savedText("ladders.linked-token");
export const earlierTokens = savedList("ladders.earlier-tokens");

/** The ids that the server has given to a provider's users, by token, where they aren't the token's subject. */
export const serverIds = signal<ReadonlyMap<string, string>>(new Map());

/** Undefined for a newcomer. */
export const currentPlayer = computed(() => playerOf(currentToken.value));

/** The client for what anybody may see. It has a token only if it must, since a refused one would fail the read. */
export const reader = computed(() =>
  serverInfo.value.anonymousReads ? server : (currentPlayer.value?.client ?? server),
);

/** The name under which a newcomer will sign up. */
export const chosenName = signal(suggestName());

/** Undefined for text that isn't a token. Whether a token is genuine is for the server to say. */
export function playerOf(token: string): Player | undefined {
  const claims = readToken(token);
  if (!claims || !TOKEN_CHARACTERS.test(token)) return undefined;

  const { name, guest: isGuest } = claims;
  const id = serverIds.value.get(token) ?? claims.playerId;
  const isSignedIn = token === linkedToken.value;
  return { id, name, token, isGuest, isSignedIn, client: server.withToken(token, id) };
}

/** The player of this browser, who is signed up first if there is none. */
export async function ensurePlayer(): Promise<Player> {
  if (currentPlayer.value) return currentPlayer.value;

  const { token = "" } = await signUp(server, checkedName(chosenName.value)).catch((error) => {
    if (!hasReason(error, "NOT_ALLOWED")) throw error;
    throw new UserError("This server takes no guests: you need a key from its owner.", true);
  });
  switchToken(token);
  return playerOf(token) as Player;
}

/** A guest's name is in their token, so they get another token for the same player. */
export async function rename({ token: oldToken, client }: Player, typedName: string): Promise<void> {
  const { token } = await client.game.refreshToken({ name: checkedName(typedName) });
  replaceToken(oldToken, token);
}

function checkedName(typedName: string): string {
  const name = typedName.trim();
  const problem = nameProblem(name);
  if (problem) throw new UserError(`Your name ${problem}.`);
  return name;
}

/** Leaves no key to this player in the browser. */
export function forgetPlayer({ id }: Player): void {
  batch(() => {
    earlierTokens.value = earlierTokens.value.filter((token) => playerOf(token)?.id !== id);
    currentToken.value = "";
    chosenName.value = suggestName();
  });
}

/**
 * Plays with another token, or none. The old one is kept: even a refused token may own a wallet on a mended server.
 * Only a site's is forgotten, so that the next person at this browser can't go back to it.
 */
export function switchToken(token: string): void {
  const kept = new Set([currentToken.value, ...earlierTokens.value]);
  kept.delete(token);
  kept.delete(linkedToken.value);

  batch(() => {
    earlierTokens.value = [...kept];
    currentToken.value = token;
    if (linkedToken.value) linkedToken.value = "";
  });
}

/** Plays with the token of a site's link. */
export function signInWith({ token, isGuest, isSignedIn }: Player): void {
  if (isSignedIn) return;

  // No site can give a guest's token again, nor is a key that this browser already has any less of a key.
  const isKey = isGuest || [currentToken.value, ...earlierTokens.value].includes(token);
  batch(() => {
    switchToken(token);
    if (!isKey) linkedToken.value = token;
  });
}

/**
 * Renews every guest's token that this browser keeps, however young: the page can't tell whether the secret that
 * signed it is about to be dropped. One that the server won't renew stays as it is.
 */
export async function renewGuestTokens(): Promise<void> {
  const players = [currentToken.value, ...earlierTokens.value].flatMap((token) => playerOf(token) ?? []);
  await Promise.allSettled(players.filter(({ isGuest }) => isGuest).map(renew));
}

async function renew({ token: oldToken, client }: Player): Promise<void> {
  replaceToken(oldToken, (await client.game.refreshToken({})).token);
}

function replaceToken(oldToken: string, token: string): void {
  if (currentToken.value === oldToken) currentToken.value = token;
  if (earlierTokens.value.includes(oldToken)) {
    earlierTokens.value = earlierTokens.value.map((each) => (each === oldToken ? token : each));
  }
}
