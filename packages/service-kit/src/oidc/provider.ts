import { decodeJwt, decodeProtectedHeader, errors, type JWTPayload, jwtVerify } from "jose";
import { z } from "zod";
import type { OidcSettings } from "../account-settings.js";
import { EARLY_TOLERANCE_S, parseClaims, refusalOfClaim, tokenExpired, type Verified } from "../caller.js";
import type { Logger } from "../logger.js";
import { idField } from "../request-fields.js";
import { RpcError } from "../rpc-error.js";
import { isIssuer, ProviderKeys } from "./provider-keys.js";
import { publicName } from "./public-name.js";

const ASYMMETRIC_ALGORITHM = /^([RPE]S(256|384|512)|EdDSA|Ed25519)$/;

/** For a provider whose time is behind ours. */
const LATE_TOLERANCE_S = 5;

/** A token is checked again after this long, in case its key was withdrawn. */
const RECHECK_MS = 60_000;
/** Less than the 5 s of silence after which a client gives up on a replica. */
const WAIT_FOR_KEYS_MS = 4000;

const CLAIMS = z.object({ sub: idField, exp: z.number("is required") });

/** Checks the tokens of an OpenID Connect provider. */
export class OidcProvider {
  readonly #settings: OidcSettings;
  readonly #keys: ProviderKeys;

  constructor(settings: OidcSettings, log: Logger) {
    this.#settings = settings;
    this.#keys = new ProviderKeys(settings.issuer, log);
  }

  /** Undefined for a token that isn't signed with a private key, and so can't be a provider's. */
  async verify(token: string): Promise<Verified | undefined> {
    const unverified = claimsIfAsymmetric(token);
    if (!unverified) return undefined;

    // Before the signature, so that another provider's tokens cost ours no request.
    if (!isIssuer(this.#settings.issuer, unverified.iss)) {
      throw new RpcError("TOKEN_INVALID", "the token's claim iss must name this server's OpenID provider");
    }

    const payload = await unlessSlow(this.#payloadOf(token));
    const { sub, exp } = parseClaims(CLAIMS, payload);
    const expiresAtMs = (exp + LATE_TOLERANCE_S) * 1000;
    if (expiresAtMs <= Date.now()) throw tokenExpired();

    const name = publicName(payload[this.#settings.nameClaim], sub);
    return {
      caller: { id: sub, name, role: "player", guest: false },
      untilMs: Math.min(expiresAtMs, Date.now() + RECHECK_MS),
      exp,
    };
  }

  close(): void {
    this.#keys.close();
  }

  async #payloadOf(token: string): Promise<JWTPayload> {
    const options = { audience: this.#settings.audience, clockTolerance: EARLY_TOLERANCE_S };
    let newestKeys: unknown;

    for await (const keys of this.#keys.versions()) {
      newestKeys = keys;
      if (!keys) continue;

      try {
        return (await jwtVerify(token, keys, options)).payload;
      } catch (error) {
        if (!mayNeedNewerKeys(error)) throw refusalFor(error);
      }
    }

    if (!newestKeys) throw providerAway();
    throw new RpcError("TOKEN_INVALID", "the token isn't signed with a key of this server's OpenID provider");
  }
}

function claimsIfAsymmetric(token: string): JWTPayload | undefined {
  try {
    return ASYMMETRIC_ALGORITHM.test(String(decodeProtectedHeader(token).alg)) ? decodeJwt(token) : undefined;
  } catch {
    return undefined;
  }
}

/** A wrong signature counts, since some providers give a new key the old one's id, or none. */
function mayNeedNewerKeys(error: unknown): boolean {
  return error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWSSignatureVerificationFailed;
}

function refusalFor(error: unknown): RpcError {
  if (error instanceof errors.JWTExpired) return tokenExpired();
  if (error instanceof errors.JWTClaimValidationFailed) return refusalOfClaim(error);
  if (error instanceof errors.JWKSMultipleMatchingKeys) {
    return new RpcError("TOKEN_INVALID", "the token must have a kid, as its provider has several keys");
  }

  // What remains is a malformed token, or a key that jose won't use, such as a short one.
  const isKeyUnusable = error instanceof errors.JWKSInvalid || !(error instanceof errors.JOSEError);
  if (isKeyUnusable) return providerAway(error);
  return new RpcError("TOKEN_INVALID", "the token is malformed; get a new one");
}

function providerAway(cause?: unknown): RpcError {
  return new RpcError("UNAVAILABLE", "the OpenID provider's keys aren't available; retry", { cause });
}

/** The fetch goes on, so a retry finds the keys of a provider that is merely slow. */
function unlessSlow<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timeout = setTimeout(() => reject(providerAway()), WAIT_FOR_KEYS_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timeout));
  });
}
