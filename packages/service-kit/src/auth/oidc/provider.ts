import { compactVerify, decodeJwt, decodeProtectedHeader, errors } from "jose";
import { z } from "zod";
import { idField } from "../../grpc/request-fields.js";
import { RpcError } from "../../grpc/rpc-error.js";
import type { Logger } from "../../monitoring/logger.js";
import type { OidcSettings } from "../account-settings.js";
import type { Verified } from "../caller.js";
import {
  checkAudience,
  checkLifetime,
  type DecodedToken,
  invalidClaim,
  isAnonymousAccount,
  readClaim,
  refuseLogoutToken,
} from "../claims.js";
import { publicName } from "../public-name.js";
import { ProviderKeys } from "./provider-keys.js";

const ASYMMETRIC_ALGORITHM = /^([RPE]S(256|384|512)|EdDSA|Ed25519)$/;

/** For a provider whose time is behind ours. */
const LATE_TOLERANCE_S = 5;

/** A token is checked again after this long, in case its key was withdrawn. */
const RECHECK_MS = 60_000;
/** Less than the 5 s of silence after which a client gives up on a replica. */
const WAIT_FOR_KEYS_MS = 4000;

/** `sub` is always text, but a claim that the shop has chosen may be a number. */
const CUSTOM_ID = z.preprocess((id) => (Number.isSafeInteger(id) ? String(id) : id), idField);

/** Checks the tokens of an OpenID Connect provider. */
export class OidcProvider {
  readonly #settings: OidcSettings;
  readonly #keys: ProviderKeys;

  constructor(settings: OidcSettings, log: Logger) {
    this.#settings = settings;
    this.#keys = new ProviderKeys(settings.issuer, log);
  }

  /** Returns undefined if the token isn't signed with a private key, since it then can't be a provider's. */
  async verify(token: string): Promise<Verified | undefined> {
    const decoded = decodeIfAsymmetric(token);
    if (!decoded) return undefined;

    const claims = decoded.payload;
    await unlessSlow(this.#checkSignature(token, claims.iss));
    refuseLogoutToken(decoded);

    const { audience, idClaim, nameClaim } = this.#settings;
    const expiresAtMs = checkLifetime(claims, LATE_TOLERANCE_S);
    // Cognito's access tokens name only their client.
    checkAudience(claims.aud ?? claims.client_id, [audience]);

    const id = readClaim(claims, idClaim, idClaim === "sub" ? idField : CUSTOM_ID);
    const name = publicName(claims[nameClaim], id, [claims.email, claims.sub]);
    return {
      caller: { id, name, role: "player", guest: isAnonymousAccount(claims) },
      untilMs: Math.min(expiresAtMs, Date.now() + RECHECK_MS),
    };
  }

  close(): void {
    this.#keys.close();
  }

  async #checkSignature(token: string, claimedIssuer: unknown): Promise<void> {
    let newestKeys: unknown;

    for await (const keys of this.#keys.versions()) {
      newestKeys = keys;
      if (!keys) continue;

      // Check the issuer before the signature, so that another provider's token doesn't make us fetch keys.
      checkIssuer(claimedIssuer, keys.issuer);
      try {
        await compactVerify(token, keys.findKey);
        return;
      } catch (error) {
        if (!mayNeedNewerKeys(error)) throw refusalFor(error);
      }
    }

    if (!newestKeys) throw providerAway();
    throw new RpcError("TOKEN_INVALID", "the token isn't signed with a key of this server's OpenID provider");
  }
}

function decodeIfAsymmetric(token: string): DecodedToken | undefined {
  try {
    const header = decodeProtectedHeader(token);
    return ASYMMETRIC_ALGORITHM.test(String(header.alg)) ? { header, payload: decodeJwt(token) } : undefined;
  } catch {
    return undefined;
  }
}

/** Providers differ on a slash at the end of their name, and Google may leave the scheme out. */
function checkIssuer(claim: unknown, issuer: string): void {
  const spellings: unknown[] = [issuer, `${issuer}/`, issuer.replace(/^https?:\/\//, "")];
  if (!spellings.includes(claim)) throw invalidClaim("iss", "must name this server's OpenID provider");
}

/** Newer keys may even fix a wrong signature, since some providers give a new key the old one's id, or no id. */
function mayNeedNewerKeys(error: unknown): boolean {
  return error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWSSignatureVerificationFailed;
}

function refusalFor(error: unknown): RpcError {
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

/** Gives up waiting for slow work, but lets it go on. So a retry finds the keys of a provider that is merely slow. */
function unlessSlow<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timeout = setTimeout(() => reject(providerAway()), WAIT_FOR_KEYS_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timeout));
  });
}
