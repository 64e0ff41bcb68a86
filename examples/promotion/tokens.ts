import { SignJWT } from "jose";

/** `sub` is the customer's id, which must not be an e-mail address. Standings show `name`. */
type Claims = { sub: string; name?: string; role?: "operator" };

export type Mint = (claims: Claims, lifetime?: string) => Promise<string>;

/** Signs tokens with the secret that the shop shares with Ladders. */
export function createMinter(secret: string): Mint {
  const key = new TextEncoder().encode(secret);

  return (claims, lifetime = "15m") =>
    new SignJWT(claims).setProtectedHeader({ alg: "HS256" }).setExpirationTime(lifetime).sign(key);
}
