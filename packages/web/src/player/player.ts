import { type LaddersClient, readToken, signUp } from "@ladders/client/web";
import { unwrapToken } from "@ladders/contracts";
import { computed, signal } from "@preact/signals";
import { t } from "../language/translate.js";
import { notice } from "../notice.js";
import { server } from "../server/calls.js";
import { hasReason, UserError } from "../server/errors.js";
import { serverInfo } from "../server/server-info.js";
import { noteSignIn, noteSignOut } from "../sign-in/sign-in.js";
import { nameFault } from "./name-fault.js";
import { suggestName } from "./suggest-name.js";
import {
  earlierTokens,
  forgetPlayer,
  isOwnToken,
  replaceToken,
  subjectOf,
  switchToken,
  tabLinkedToken,
  tabToken,
} from "./tokens.js";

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

/** The ids that the server has given to a provider's users, by token, where they aren't the token's subject. */
export const serverIds = signal<ReadonlyMap<string, string>>(new Map());

/** Undefined for a newcomer. */
export const currentPlayer = computed(() => playerOf(tabToken.value));

/** The client for what anybody may see. It has a token only if it must, since a refused one would fail the read. */
export const reader = computed(() =>
  serverInfo.value.anonymousReads ? server : (currentPlayer.value?.client ?? server),
);

/** What a newcomer has typed, if anything. */
export const typedName = signal<string | undefined>(undefined);

/** The name under which a newcomer will sign up. */
export const chosenName = computed(() => typedName.value ?? suggestName());

/** Undefined for text that isn't a token. Whether a token is genuine is for the server to say. */
export function playerOf(token: string): Player | undefined {
  const claims = readToken(token);
  if (!claims || !TOKEN_CHARACTERS.test(token)) return undefined;

  const { name, guest: isGuest } = claims;
  const id = serverIds.value.get(token) ?? claims.playerId;
  const isSignedIn = token === tabLinkedToken.value;
  return { id, name, token, isGuest, isSignedIn, client: server.withToken(token, id) };
}

/** The player of this tab, who is signed up first if there is none. An action asks once, and then stays with them. */
export async function ensurePlayer(): Promise<Player> {
  if (currentPlayer.value) return currentPlayer.value;

  const { token = "" } = await signUp(server, checkedName(chosenName.value)).catch((error) => {
    if (!hasReason(error, "NOT_ALLOWED")) throw error;
    throw new UserError(t("error.noGuests"), true);
  });
  // A link has signed somebody in meanwhile.
  if (currentPlayer.peek()) throw new UserError(t("error.playerChanged"));

  switchToken(token);
  return playerOf(token) as Player;
}

/** The same player with their newest token, or undefined if the tab is no longer theirs. */
export function stillHere({ token }: Player): Player | undefined {
  return subjectOf(token) === subjectOf(tabToken.value) ? currentPlayer.value : undefined;
}

/** A guest's name is in their token, so they get another token for the same player. */
export async function rename({ token: oldToken, client }: Player, name: string): Promise<void> {
  const { token } = await client.game.refreshToken({ name: checkedName(name) });
  replaceToken(oldToken, token);
}

function checkedName(text: string): string {
  const name = text.trim();
  const problem = nameFault(name);
  if (problem) throw new UserError(t("name.yoursIsBad", problem));
  return name;
}

export function signOut(): void {
  // First, or another tab would fetch a new token from the site as soon as it lost this one.
  noteSignOut();
  forgetPlayer();
  typedName.value = undefined;
}

/**
 * Plays with the token that a site gave, and says whether it was one. If not, nobody is signed in: the link was meant
 * for its own customer, who mustn't be taken for the last one.
 */
export function signInWith(text: string): boolean {
  const before = currentPlayer.value;
  const player = playerOf(unwrapToken(text));
  if (!player) {
    if (before?.isSignedIn) forgetPlayer();
    else switchToken("");
    return false;
  }

  noteSignIn();
  if (before && subjectOf(before.token) !== subjectOf(player.token)) notice.value = "newPlayer";
  // No site can give a guest's token again, and one that was pasted in stays its holder's own.
  switchToken(player.token, !player.isGuest && !isOwnToken(player.token));
  return true;
}

/**
 * Renews every guest's token that this browser keeps, however young: the page can't tell whether the secret that
 * signed it is about to be dropped. One that the server won't renew stays as it is.
 */
export async function renewGuestTokens(): Promise<void> {
  const players = [tabToken.value, ...earlierTokens.value].flatMap((token) => playerOf(token) ?? []);
  await Promise.allSettled(players.filter(({ isGuest }) => isGuest).map(renew));
}

async function renew({ token: oldToken, client }: Player): Promise<void> {
  replaceToken(oldToken, (await client.game.refreshToken({})).token);
}
