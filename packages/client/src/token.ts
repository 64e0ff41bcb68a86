import { decodeJwt } from "jose/jwt/decode";

/** What a token says about its holder. The server may give them another name, and a provider's user another id. */
export interface TokenClaims {
  readonly playerId: string;
  readonly name: string;
  readonly role: string;
  readonly guest: boolean;
  /** Milliseconds since the epoch; 0 if the token doesn't say, which no server accepts. */
  readonly expiresAt: number;
}

/** Undefined for text that isn't a JWT with a subject. Only the server can check the signature. */
export function readToken(token: string | undefined): TokenClaims | undefined {
  if (!token) return undefined;

  try {
    const { sub, name, role, guest, exp } = decodeJwt(token);
    if (typeof sub !== "string") return undefined;

    return {
      playerId: sub,
      name: typeof name === "string" ? name : sub,
      role: typeof role === "string" ? role : "player",
      guest: guest === true,
      expiresAt: typeof exp === "number" ? exp * 1000 : 0,
    };
  } catch {
    return undefined;
  }
}
