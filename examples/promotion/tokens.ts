import { SignJWT } from "jose";

/** `sub` is the id of a wallet. Opponents see it and `name`, so Ladders seats nobody whose id is an e-mail address. */
type Claims = { sub: string; name?: string; role?: "operator" };

export type Mint = (claims: Claims, lifetime?: string) => Promise<string>;

/** Signs tokens with the secret that the shop shares with Ladders. */
export function createMinter(secret: string): Mint {
  const key = new TextEncoder().encode(secret);

  return (claims, lifetime = "1h") =>
    new SignJWT(claims).setProtectedHeader({ alg: "HS256" }).setExpirationTime(lifetime).sign(key);
}
