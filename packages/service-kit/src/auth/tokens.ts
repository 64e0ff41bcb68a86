import { BOT_ID_PREFIX, isBotId } from "@ladders/rules";
import { createSigner, createVerifier } from "fast-jwt";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { idField } from "../grpc/request-fields.js";
import { RpcError } from "../grpc/rpc-error.js";
import type { Logger } from "../monitoring/logger.js";
import type { AccountSettings } from "./account-settings.js";
import { type Caller, ROLES, type Verified } from "./caller.js";
import {
  checkAudience,
  checkLifetime,
  type DecodedToken,
  isAnonymousAccount,
  readClaim,
  refuseLogoutToken,
} from "./claims.js";
import { OidcProvider } from "./oidc/provider.js";
import { publicName } from "./public-name.js";

/** Room for about 100,000 of our own tokens, or 35,000 of a provider's. */
const CACHE_BYTES = 48 * 1024 * 1024;
const CACHE_ENTRY_BYTES = 300;

// Supabase can sign with our secret, and calls each of its users "authenticated".
const ROLE = z
  .enum([...ROLES, "authenticated"], `must be one of ${ROLES.join(", ")}`)
  .transform((role) => (role === "authenticated" ? "player" : role))
  .default("player");

type TokenCache = LRUCache<string, Verified>;

/** One cache for each set of settings, so that the services in one process check a token only once between them. */
const sharedCaches = new Map<string, TokenCache>();

interface TokenOptions {
  /** A token's `aud` must name one of these, and we mint with the first. If there are none, `aud` is ignored. */
  readonly audiences?: readonly string[] | undefined;
  readonly previousSecret?: string | undefined;
  readonly provider?: OidcProvider | undefined;
  readonly cache?: TokenCache;
}

/** A service's tokens. Close them when it stops. */
export function openTokens(
  { secret, previousSecret, audiences, oidc }: AccountSettings,
  log: Logger,
): Tokens {
  const settingsKey = JSON.stringify({ secret, previousSecret, audiences, oidc });
  const cache = sharedCaches.get(settingsKey) ?? newCache();
  sharedCaches.set(settingsKey, cache);

  const provider = oidc && new OidcProvider(oidc, log);
  return new Tokens(secret, { audiences, previousSecret, provider, cache });
}

function newCache(): TokenCache {
  return new LRUCache({
    maxSize: CACHE_BYTES,
    sizeCalculation: (_verified, token) => token.length + CACHE_ENTRY_BYTES,
  });
}

/** Checks only the signature. It runs on this thread, which takes a fraction of the CPU that WebCrypto does. */
function verifierOf(secret: string): (token: string) => DecodedToken {
  return createVerifier({
    key: secret,
    algorithms: ["HS256"],
    complete: true,
    ignoreExpiration: true,
    ignoreNotBefore: true,
  });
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
  readonly #sign: (claims: Record<string, unknown>) => string;
  readonly #verifiers: readonly ((token: string) => DecodedToken)[];
  readonly #audiences: readonly string[] | undefined;
  readonly #provider: OidcProvider | undefined;
  readonly #cache: TokenCache;

  constructor(
    secret: string,
    { audiences, previousSecret, provider, cache = newCache() }: TokenOptions = {},
  ) {
    this.#sign = createSigner({ key: secret, algorithm: "HS256", noTimestamp: true });
    this.#verifiers = (previousSecret ? [secret, previousSecret] : [secret]).map(verifierOf);
    this.#audiences = audiences;
    this.#provider = provider;
    this.#cache = cache;
  }

  async mint({ id, name, role, guest }: Caller, lifetimeSeconds: number): Promise<string> {
    checkNoBot(id);
    return this.#sign({
      sub: id,
      name: publicName(name, id),
      role,
      guest: guest || undefined,
      aud: this.#audiences?.[0],
      exp: Math.floor(Date.now() / 1000) + lifetimeSeconds,
    });
  }

  async verify(token: string): Promise<Caller> {
    const known = this.#cache.get(token);
    if (known && Date.now() < known.untilMs) return known.caller;

    const verified = (await this.#provider?.verify(token)) ?? this.#verifyOwn(token);
    checkNoBot(verified.caller.id);
    this.#cache.set(token, verified);
    return verified.caller;
  }

  close(): void {
    this.#provider?.close();
  }

  #verifyOwn(token: string): Verified {
    const decoded = this.#checkSignature(token);
    refuseLogoutToken(decoded);

    const claims = decoded.payload;
    const untilMs = checkLifetime(claims);
    const id = readClaim(claims, "sub", idField);
    const role = readClaim(claims, "role", ROLE);
    const renewable = claims.guest === true;

    // We accept a guest's token from before the audience was set, because it is their only way into their wallet.
    const isEarlyGuest = claims.aud === undefined && renewable && role === "player";
    if (this.#audiences && !isEarlyGuest) checkAudience(claims.aud, this.#audiences);

    const name = publicName(claims.name, id, [claims.email]);
    return { caller: { id, name, role, guest: renewable || isAnonymousAccount(claims), renewable }, untilMs };
  }

  #checkSignature(token: string): DecodedToken {
    for (const verify of this.#verifiers) {
      try {
        return verify(token);
      } catch {
        // The previous secret may fit.
      }
    }
    throw new RpcError(
      "TOKEN_INVALID",
      "the token is malformed, or not signed with this server's secret; get a new one",
    );
  }
}
