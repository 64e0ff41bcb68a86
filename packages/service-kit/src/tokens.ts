import type { webcrypto } from "node:crypto";
import { BOT_ID_PREFIX, isBotId, MAX_NAME_LENGTH } from "@ladders/rules";
import { errors, jwtVerify, SignJWT } from "jose";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { AccountSettings } from "./account-settings.js";
import {
  type Caller,
  EARLY_TOLERANCE_S,
  parseClaims,
  ROLES,
  refusalOfClaim,
  tokenExpired,
  type Verified,
  wrongAudience,
} from "./caller.js";
import type { Logger } from "./logger.js";
import { OidcProvider } from "./oidc/provider.js";
import { idField, nameField } from "./request-fields.js";
import { RpcError } from "./rpc-error.js";

// As seconds this is in the year 5138, and as milliseconds in 1973.
const MAX_LIKELY_EXP = 1e11;
const WARNING_PAUSE_MS = 3_600_000;

const CLAIMS = z.object({
  sub: idField,
  name: nameField.optional(),
  exp: z.number("is required"),
  role: z.enum(ROLES, `must be one of ${ROLES.join(", ")}`).default("player"),
  aud: z.unknown().optional(),
  guest: z.unknown().optional(),
});

interface TokenOptions {
  /** Minted tokens carry the first, and a token must name one. Without any, `aud` is ignored. */
  readonly audiences?: readonly string[] | undefined;
  readonly previousSecret?: string | undefined;
  readonly provider?: OidcProvider | undefined;
  readonly log?: Logger;
}

/** A service's tokens. Close them when it stops. */
export function openTokens(
  { secret, previousSecret, audiences, oidc }: AccountSettings,
  log: Logger,
): Tokens {
  return new Tokens(secret, {
    audiences,
    previousSecret,
    provider: oidc && new OidcProvider(oidc, log),
    log,
  });
}

/** Given bytes, jose would import them again for each token. */
function importKey(secret: string): Promise<webcrypto.CryptoKey> {
  return crypto.subtle.importKey("raw", Buffer.from(secret), { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
    "verify",
  ]);
}

function checkNoBot(id: string): void {
  if (!isBotId(id)) return;
  throw new RpcError(
    "TOKEN_INVALID",
    `ids that begin with ${BOT_ID_PREFIX} are for the server's bots; choose another`,
    { metadata: { claim: "sub" } },
  );
}

/** Mints and checks HS256 tokens, and passes an OpenID provider's on to be checked. */
export class Tokens {
  readonly #signingKey: Promise<webcrypto.CryptoKey>;
  readonly #acceptedKeys: readonly Promise<webcrypto.CryptoKey>[];
  readonly #audiences: readonly string[] | undefined;
  readonly #provider: OidcProvider | undefined;
  readonly #log: Logger | undefined;
  // Checking a signature costs more than a move, and a player sends the same token with every call.
  readonly #verified = new LRUCache<string, Verified>({ max: 10_000 });
  #nextWarningAt = 0;

  constructor(secret: string, { audiences, previousSecret, provider, log }: TokenOptions = {}) {
    this.#signingKey = importKey(secret);
    this.#acceptedKeys = previousSecret ? [this.#signingKey, importKey(previousSecret)] : [this.#signingKey];
    this.#audiences = audiences;
    this.#provider = provider;
    this.#log = log;
  }

  async mint({ id, name, role, guest }: Caller, lifetimeSeconds: number): Promise<string> {
    checkNoBot(id);
    const aud = this.#audiences?.[0];
    return new SignJWT({ name, role, guest: guest || undefined, ...(aud && { aud }) })
      .setProtectedHeader({ alg: "HS256", typ: "JWT" })
      .setSubject(id)
      .setExpirationTime(Math.floor(Date.now() / 1000) + lifetimeSeconds)
      .sign(await this.#signingKey);
  }

  async verify(token: string): Promise<Caller> {
    const known = this.#verified.get(token);
    if (known && Date.now() < known.untilMs) return known.caller;

    const verified = (await this.#provider?.verify(token)) ?? (await this.#verifyOwn(token));
    checkNoBot(verified.caller.id);
    this.#verified.set(token, verified);
    this.#warnOfMilliseconds(verified);
    return verified.caller;
  }

  close(): void {
    this.#provider?.close();
  }

  async #verifyOwn(token: string): Promise<Verified> {
    const claims = parseClaims(CLAIMS, await this.#payloadOf(token));
    const { sub, name = [...sub.trim()].slice(0, MAX_NAME_LENGTH).join(""), role, guest, exp } = claims;
    // jose's tolerance is for both ends of a token's life, and we want it only for the start.
    if (exp * 1000 <= Date.now()) throw tokenExpired();
    if (!this.#isForUs(claims)) throw wrongAudience();

    return { caller: { id: sub, name, role, guest: guest === true }, untilMs: exp * 1000, exp };
  }

  #isForUs({ aud, role, guest }: z.output<typeof CLAIMS>): boolean {
    if (!this.#audiences) return true;
    // A guest who signed up before the audience was set has no other key to their wallet.
    if (aud === undefined) return guest === true && role === "player";

    return this.#audiences.some((audience) => [aud].flat().includes(audience));
  }

  /** Such a token is still accepted, since programs that mint them are in use. */
  #warnOfMilliseconds({ caller, exp }: Verified): void {
    if (exp < MAX_LIKELY_EXP || Date.now() < this.#nextWarningAt) return;

    this.#nextWarningAt = Date.now() + WARNING_PAUSE_MS;
    this.#log?.warn(
      { caller: caller.id, exp },
      "a token's exp seems to be in milliseconds, so it never expires; mint it in seconds",
    );
  }

  async #payloadOf(token: string): Promise<unknown> {
    for (const key of this.#acceptedKeys) {
      try {
        return (
          await jwtVerify(token, await key, { algorithms: ["HS256"], clockTolerance: EARLY_TOLERANCE_S })
        ).payload;
      } catch (error) {
        if (error instanceof errors.JWTExpired) throw tokenExpired();
        if (error instanceof errors.JWTClaimValidationFailed) throw refusalOfClaim(error);
      }
    }
    throw new RpcError(
      "TOKEN_INVALID",
      "the token is malformed, or not signed with this server's secret; get a new one",
    );
  }
}
