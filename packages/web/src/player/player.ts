// The page calls a token a "player key": it is the only thing that opens a wallet.

import { type LaddersClient, readToken, signUp } from "@ladders/client/web";
import { nameProblem } from "@ladders/rules";
import { computed, signal } from "@preact/signals";
import { savedList, savedText } from "../saved-text.js";
import { server } from "../server/calls.js";
import { hasReason, UserError } from "../server/errors.js";
import { suggestName } from "./suggest-name.js";

// A guest's token lasts a year, so this renews one that is over a month old.
const RENEW_WITHIN_MS = 330 * 24 * 3_600_000;

// A token that was copied with its end cut to "…" still has its claims, but can't be sent in a header.
const TOKEN_CHARACTERS = /^[\w.-]+$/;

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly token: string;
  /** When the token expires, in milliseconds since the epoch. */
  readonly expiresAt: number;
  readonly client: LaddersClient;
}

const currentToken = savedText("ladders.token");
export const earlierTokens = savedList("ladders.earlier-tokens");

/** Undefined for a newcomer. */
export const currentPlayer = computed(() => playerOf(currentToken.value));

/** The name under which a newcomer will sign up. */
export const chosenName = signal(suggestName());

/** Undefined for text that isn't a token. Whether a token is genuine is for the server to say. */
export function playerOf(token: string): Player | undefined {
  const claims = readToken(token);
  if (!claims || !TOKEN_CHARACTERS.test(token)) return undefined;

  const { playerId, name, expiresAt } = claims;
  return { id: playerId, name, token, expiresAt, client: server.withToken(token) };
}

/** The player of this browser, who is signed up first if there is none. */
export async function ensurePlayer(): Promise<Player> {
  if (currentPlayer.value) return currentPlayer.value;

  const name = chosenName.value.trim();
  const problem = nameProblem(name);
  if (problem) throw new UserError(`Your name ${problem}.`);

  const player = await signUpGuest(
    name,
    new UserError("This server takes no guests: you need a key from its owner.", true),
  );
  switchToken(player.token);
  return player;
}

export async function signUpGuest(name: string, ifGuestsAreOff: UserError): Promise<Player> {
  const { token = "" } = await signUp(server, name).catch((error) => {
    throw hasReason(error, "NOT_ALLOWED") ? ifGuestsAreOff : error;
  });
  return playerOf(token) as Player;
}

/** Plays with another token, or none. The old one is kept: even a refused token may own a wallet on a mended server. */
export function switchToken(token: string): void {
  const kept = new Set([currentToken.value, ...earlierTokens.value]);
  kept.delete(token);
  earlierTokens.value = [...kept];
  currentToken.value = token;
}

/** Keeps a returning guest's token from expiring. If that fails, or it isn't a guest's, the token stays as it is. */
export async function renewGuestToken(): Promise<void> {
  const player = currentPlayer.value;
  if (!player || player.expiresAt > Date.now() + RENEW_WITHIN_MS) return;

  const renewed = await player.client.game.refreshToken({}).catch(() => undefined);
  if (renewed && currentToken.value === player.token) currentToken.value = renewed.token;
}
