import { randomUUID } from "node:crypto";
import { SignJWT } from "jose";

/** Mints a token as a site with its own accounts would. By default it is a new player's, good for an hour. */
export function mintToken(secret: string, claims: Record<string, unknown> = {}): Promise<string> {
  const defaults = { sub: `player-${randomUUID()}`, exp: Math.floor(Date.now() / 1000) + 3600 };
  return new SignJWT({ ...defaults, ...claims })
    .setProtectedHeader({ alg: "HS256" })
    .sign(new TextEncoder().encode(secret));
}
