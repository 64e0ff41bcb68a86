import { randomUUID } from "node:crypto";
import { type ConnectOptions, connect, type LaddersClient } from "@ladders/client";
import { SignJWT } from "jose";
import { type RunOptions, runLadders } from "./ladders-process.js";

/** All that a test knows of a stack. */
export interface StackAccess {
  /** Replicas are separated by commas. */
  readonly addresses: { readonly board: string; readonly game: string; readonly prize: string };
  readonly webUrl: string;
  readonly secret: string;
  /** The certificate authority (PEM) of a stack that uses TLS. */
  readonly ca?: string;
}

export type Player = LaddersClient & { readonly playerId: string; readonly token: string };
export type Stack = ReturnType<typeof openStack>;

/** Clients, tokens and the command line for a running stack. */
export function openStack(access: StackAccess) {
  const { addresses, secret, ca } = access;
  const clients: LaddersClient[] = [];

  /** A client with connections of its own, closed with the stack. Pass `game` to reach one replica. */
  function connectAnew(options: ConnectOptions = {}): LaddersClient {
    const client = connect({ ...addresses, ca, ...options });
    clients.push(client);
    return client;
  }

  const anonymous = connectAnew();
  const withClaims = async (claims: Record<string, unknown>) =>
    anonymous.withToken(await mintToken(secret, claims)) as Player;

  /** The settings that point the command line at this stack. */
  const env = {
    LADDERS_BOARD_ADDRESS: addresses.board,
    LADDERS_GAME_ADDRESS: addresses.game,
    LADDERS_PRIZE_ADDRESS: addresses.prize,
    LADDERS_TOKEN_SECRET: secret,
  };

  return {
    ...access,
    env,
    anonymous,
    connect: connectAnew,
    mintToken: (claims?: Record<string, unknown>) => mintToken(secret, claims),
    newPlayer: (name = "Ada") => withClaims({ name }),
    operator: () => withClaims({ sub: "test-operator", role: "operator" }),
    service: () => withClaims({ sub: "test-service", role: "service" }),
    ladders: (args: readonly string[], options: RunOptions = {}) =>
      runLadders(args, { ...options, env: { ...env, ...options.env } }),
    close() {
      for (const client of clients) client.close();
    },
  };
}

/** Mints a token as a site with its own accounts would. By default it is a new player's, good for an hour. */
export function mintToken(secret: string, claims: Record<string, unknown> = {}): Promise<string> {
  const defaults = { sub: `player-${randomUUID()}`, exp: Math.floor(Date.now() / 1000) + 3600 };
  return new SignJWT({ ...defaults, ...claims })
    .setProtectedHeader({ alg: "HS256" })
    .sign(new TextEncoder().encode(secret));
}
