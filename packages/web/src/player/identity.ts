// Who the server takes this tab's player for. A provider's token doesn't tell the page their name or id.
import { computed, effect, signal } from "@preact/signals";
import { toUserError, type UserError } from "../server/errors.js";
import { serverInfo } from "../server/server-info.js";
import { currentPlayer, type Player, serverIds } from "./player.js";

interface Identity {
  readonly token: string;
  readonly name?: string | undefined;
  readonly refusal?: UserError;
}

const lastAnswer = signal<Identity | undefined>(undefined);
const identity = computed(() =>
  lastAnswer.value?.token === currentPlayer.value?.token ? lastAnswer.value : undefined,
);

/** The name that others see. Until the server has said, a token's own claim stands in, since that is the same. */
export const playerName = computed(() => {
  const player = currentPlayer.value;
  return identity.value?.name ?? (player?.isSignedIn ? "…" : player?.name);
});

/** Why the server refuses the player's token, if it does. */
export const tokenRefusal = computed(() => identity.value?.refusal);

export function followIdentity(): void {
  effect(() => {
    // Each fresh answer sets off another look: an outage may have ended, or a token expired.
    serverInfo.value;
    if (currentPlayer.value) void identify(currentPlayer.value);
  });
}

/** For a refusal that came with no screen to show it, as when a seat is renewed. */
export function noteRefusal({ token }: Player, error: unknown): void {
  if (token === currentPlayer.value?.token)
    lastAnswer.value = { token, name: playerName.value, refusal: toUserError(error) };
}

async function identify({ id, token, client }: Player): Promise<void> {
  const answer = await client.game.getPlayer({}).then(
    ({ player }) => {
      if (player && player.id !== id) serverIds.value = new Map([[token, player.id]]);
      return { name: player?.name };
    },
    (cause) => {
      const error = toUserError(cause);
      return error.needsToken ? { refusal: error } : undefined;
    },
  );
  if (answer && token === currentPlayer.value?.token) lastAnswer.value = { token, ...answer };
}
