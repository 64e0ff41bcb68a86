import { MAX_NAME_LENGTH } from "@ladders/rules";
import { errors, jwtVerify, SignJWT } from "jose";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { AccountSettings } from "./account-settings.js";
import { type Caller, parseClaims, ROLES, tokenExpired, type Verified } from "./caller.js";
import type { Logger } from "./logger.js";
import { OidcProvider } from "./oidc/provider.js";
import { idField, nameField } from "./request-fields.js";
import { RpcError } from "./rpc-error.js";

const CLAIMS = z.object({
  sub: idField,
  name: nameField.optional(),
  exp: z.number("is required"),
  role: z.enum(ROLES, `must be one of ${ROLES.join(", ")}`).default("player"),
  guest: z.unknown().optional(),
});

interface AlsoAccepted {
  readonly previousSecret?: string | undefined;
  readonly provider?: OidcProvider | undefined;
}

/** A service's tokens. Close them when it stops. */
export function openTokens({ secret, previousSecret, oidc }: AccountSettings, log: Logger): Tokens {
  return new Tokens(secret, { previousSecret, provider: oidc && new OidcProvider(oidc, log) });
}

/** Mints and checks HS256 tokens, and passes an OpenID provider's on to be checked. */
export class Tokens {
  readonly #signingKey: Uint8Array;
  readonly #acceptedKeys: readonly Uint8Array[];
  readonly #provider: OidcProvider | undefined;
  // Checking a signature costs more than a move, and a player sends the same token with every call.
  readonly #verified = new LRUCache<string, Verified>({ max: 10_000 });

  constructor(secret: string, { previousSecret, provider }: AlsoAccepted = {}) {
    this.#signingKey = Buffer.from(secret);
    this.#acceptedKeys = previousSecret
      ? [this.#signingKey, Buffer.from(previousSecret)]
      : [this.#signingKey];
    this.#provider = provider;
  }

  mint({ id, name, role, guest }: Caller, lifetimeSeconds: number): Promise<string> {
    return new SignJWT({ name, role, guest: guest || undefined })
      .setProtectedHeader({ alg: "HS256", typ: "JWT" })
      .setSubject(id)
      .setExpirationTime(Math.floor(Date.now() / 1000) + lifetimeSeconds)
      .sign(this.#signingKey);
  }

  async verify(token: string): Promise<Caller> {
    const known = this.#verified.get(token);
    if (known && Date.now() < known.untilMs) return known.caller;

    const verified = (await this.#provider?.verify(token)) ?? (await this.#verifyOwn(token));
    this.#verified.set(token, verified);
    return verified.caller;
  }

  close(): void {
    this.#provider?.close();
  }

  async #verifyOwn(token: string): Promise<Verified> {
    const claims = parseClaims(CLAIMS, await this.#payloadOf(token));
    const { sub, name = [...sub.trim()].slice(0, MAX_NAME_LENGTH).join(""), role, guest, exp } = claims;
    return { caller: { id: sub, name, role, guest: guest === true }, untilMs: exp * 1000 };
  }

  async #payloadOf(token: string): Promise<unknown> {
    for (const key of this.#acceptedKeys) {
      try {
        return (await jwtVerify(token, key, { algorithms: ["HS256"] })).payload;
      } catch (error) {
        if (error instanceof errors.JWTExpired) throw tokenExpired();
      }
    }
    throw new RpcError(
      "TOKEN_INVALID",
      "the token is malformed, or not signed with this server's secret; get a new one",
    );
  }
}
