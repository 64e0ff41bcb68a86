import { randomUUID } from "node:crypto";
import { type LaddersClient, LaddersError } from "@ladders/client";
import type { Role, Tokens } from "@ladders/service-kit";
import { hasTokenSecret, tokenSigner } from "../data-folder.js";

const TOKEN_LIFETIME_SECONDS = 7 * 86_400;

/** Where a run gets its tokens. */
export interface TokenSource {
  readonly kind: "minted" | "guests";
  /** No rate limit holds back the games that an operator creates. */
  readonly operatorToken: string | undefined;
  playerToken(name: string, signal: AbortSignal): Promise<string>;
}

/** Minted tokens if the server takes them, and otherwise guests. Fails if the server can't be reached. */
export async function chooseTokenSource(client: LaddersClient, wantsGuests: boolean): Promise<TokenSource> {
  if (!wantsGuests && hasTokenSecret(process.env)) {
    try {
      return await mintingSource(client, tokenSigner(process.env));
    } catch (error) {
      if (!(error instanceof LaddersError) || error.reason !== "TOKEN_INVALID") throw error;
      if (error.metadata.claim === "aud") {
        throw new Error(
          "LADDERS_TOKEN_AUDIENCE must be set as the server has it. Correct it, or add --guests",
        );
      }
      // A local server's secret means nothing to another server, but one that was given should be right.
      if (process.env.LADDERS_TOKEN_SECRET) {
        throw new Error("LADDERS_TOKEN_SECRET isn't this server's secret. Correct it, or add --guests");
      }
    }
  }

  await client.game.listGames({ pageSize: 1 }).catch((error) => {
    // A server that asks for a token has been reached.
    if (!(error instanceof LaddersError) || error.reason !== "TOKEN_MISSING") throw error;
  });
  return {
    kind: "guests",
    operatorToken: undefined,
    playerToken: async (name, signal) => (await client.game.createPlayer({ name }, { signal })).token,
  };
}

async function mintingSource(client: LaddersClient, signer: Tokens): Promise<TokenSource> {
  const mint = (name: string, role: Role) =>
    signer.mint({ id: `load-${randomUUID()}`, name, role, guest: false }, TOKEN_LIFETIME_SECONDS);

  // A player's own list is the cheapest call that checks a token.
  const probe = client.withToken(await mint("Load", "player"));
  await probe.game.listGames({ playerId: probe.playerId, pageSize: 1 });

  return {
    kind: "minted",
    operatorToken: await mint("Load", "operator"),
    playerToken: (name) => mint(name, "player"),
  };
}
