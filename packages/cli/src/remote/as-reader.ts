import { randomUUID } from "node:crypto";
import { type LaddersClient, LaddersError } from "@ladders/client";
import { hasTokenSecret, tokenSigner } from "../data-folder.js";
import { renewGuest } from "./as-player.js";
import { findGuest, serverKey } from "./guest-store.js";
import { givenToken, type ServerOptions, serverAddresses, withServer } from "./server.js";

const TOKEN_LIFETIME_SECONDS = 86_400;

/**
 * Runs `work` with no token. If the server wants one, it runs it again with each token at hand until one is taken, so
 * `work` must print nothing before its first call has succeeded.
 */
export function asReader<Result>(
  options: ServerOptions,
  work: (client: LaddersClient) => Promise<Result>,
): Promise<Result> {
  return withServer(options, async (client) => {
    let refusal: LaddersError | undefined;

    for await (const token of tokensAtHand(client, options)) {
      try {
        return await work(client.withToken(token));
      } catch (error) {
        if (!(error instanceof LaddersError && error.reason.startsWith("TOKEN_"))) throw error;
        refusal = error;
      }
    }
    throw new Error(
      `${refusal?.message}\nThe server shows this only with a token. Set LADDERS_TOKEN to one of its own`,
    );
  });
}

async function* tokensAtHand(
  client: LaddersClient,
  options: ServerOptions,
): AsyncGenerator<string | undefined> {
  yield undefined;

  const given = givenToken();
  if (given) return yield given;

  const guest = findGuest(serverKey(serverAddresses(options).game), undefined);
  if (guest) yield (await renewGuest(client, guest)).token;

  // Not an operator's, since the secret may be that of another server than this one.
  const reader = { id: `reader-${randomUUID()}`, name: "Reader", role: "player", guest: false } as const;
  if (hasTokenSecret(process.env)) yield tokenSigner(process.env).mint(reader, TOKEN_LIFETIME_SECONDS);
}
