// The page calls a token a "player key": it is the only thing that opens a wallet.
import { type LaddersClient, signUp } from "@ladders/client/web";
import { nameFault } from "@ladders/rules";
import { useMemo } from "preact/hooks";
import { hasReason, Trouble } from "../calls/explain.js";
import { server } from "../calls/server.js";
import { linesOf, savedText } from "../saved-text.js";
import { createStore, useStore } from "../store.js";
import { type KeyHolder, readKey } from "./read-key.js";
import { suggestName } from "./suggest-name.js";

const RENEW_WITHIN_MS = 330 * 24 * 3_600_000;

export interface Player extends KeyHolder {
  readonly key: string;
  readonly client: LaddersClient;
}

const currentKey = savedText("ladders.token");
export const earlierKeys = savedText("ladders.earlier-tokens");

/** The name under which a newcomer will sign up. */
export const chosenName = createStore(suggestName());

export function playerOf(key: string): Player | undefined {
  const holder = readKey(key);
  return holder && { ...holder, key, client: server.withToken(key) };
}

export function usePlayer(): Player | undefined {
  const key = useStore(currentKey);
  return useMemo(() => playerOf(key), [key]);
}

/** The player of this browser, who is signed up first if there is none. */
export async function ensurePlayer(): Promise<Player> {
  const known = playerOf(currentKey.get());
  if (known) return known;

  const name = chosenName.get().trim();
  const fault = nameFault(name);
  if (fault) throw new Trouble(`Your name ${fault}.`);

  const player = await signUpGuest(
    name,
    new Trouble("This server takes no guests: you need a key from its owner.", true),
  );
  switchKey(player.key);
  return player;
}

export async function signUpGuest(name: string, ifGuestsAreOff: Trouble): Promise<Player> {
  const { token = "" } = await signUp(server, name).catch((error) => {
    throw hasReason(error, "NOT_ALLOWED") ? ifGuestsAreOff : error;
  });
  return playerOf(token) as Player;
}

/** Plays with another key, or none. The old one is kept: even a refused key may own a wallet on a mended server. */
export function switchKey(key: string): void {
  const kept = new Set([currentKey.get(), ...linesOf(earlierKeys.get())]);
  kept.delete(key);
  earlierKeys.set([...kept].join("\n"));
  currentKey.set(key);
}

/** Keeps a returning guest's key from expiring. If that fails, or it isn't a guest's, the key stays as it is. */
export async function renewGuestKey(): Promise<void> {
  const player = playerOf(currentKey.get());
  if (!player || player.expiresAt > Date.now() + RENEW_WITHIN_MS) return;

  const renewed = await player.client.game.refreshToken({}).catch(() => undefined);
  if (renewed && currentKey.get() === player.key) currentKey.set(renewed.token);
}
