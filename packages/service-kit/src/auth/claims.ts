// What holds for every token, whoever signed it.
import { z } from "zod";
import { RpcError } from "../grpc/rpc-error.js";

/** A token is used as soon as it is made, so we allow for an issuer whose clock is ahead of ours. */
const EARLY_TOLERANCE_S = 60;

/** Any larger `exp` must be in milliseconds: as seconds this is the year 33658, and as milliseconds it is 2001. */
const MAX_EXP = 1e12;

const LOGOUT_TYPE = /^(application\/)?logout\+jwt$/i;
const LOGOUT_EVENT = "http://schemas.openid.net/event/backchannel-logout";

const IN_SECONDS = "must be a number of seconds since 1970";
const EXP = z
  .number(IN_SECONDS)
  .lt(MAX_EXP, "is in milliseconds, so the token would never expire; mint it in seconds since 1970");
const NBF = z.number(IN_SECONDS).default(0);

export type Claims = Readonly<Record<string, unknown>>;

export interface DecodedToken {
  readonly header: { readonly typ?: unknown };
  readonly payload: Claims;
}

export function readClaim<Value>(claims: Claims, name: string, schema: z.ZodType<Value>): Value {
  const claim = schema.safeParse(claims[name]);
  if (claim.success) return claim.data;

  throw invalidClaim(
    name,
    claims[name] === undefined ? "is required" : String(claim.error.issues[0]?.message),
  );
}

/** Refuses a token that has expired or isn't valid yet. Returns the time until which it stays valid. */
export function checkLifetime(claims: Claims, lateToleranceS = 0): number {
  const expiresAtMs = (readClaim(claims, "exp", EXP) + lateToleranceS) * 1000;
  if (expiresAtMs <= Date.now()) throw new RpcError("TOKEN_EXPIRED", "the token has expired; get a new one");

  const aheadS = readClaim(claims, "nbf", NBF) - Math.floor(Date.now() / 1000);
  if (aheadS <= EARLY_TOLERANCE_S) return expiresAtMs;

  throw invalidClaim(
    "nbf",
    `is ${aheadS} s ahead of this server's time, and ${EARLY_TOLERANCE_S} s are allowed; check its issuer's time, and that it is in seconds`,
  );
}

/** A provider's logout token looks like an ID token. It may lack its own `typ`, but it always names the logout event. */
export function refuseLogoutToken({ header, payload }: DecodedToken): void {
  if (LOGOUT_TYPE.test(String(header.typ)) || memberOf(payload.events, LOGOUT_EVENT)) {
    throw new RpcError("TOKEN_INVALID", "this is a logout token; send an ID token or an access token");
  }
}

/** Whether Supabase or Firebase has marked the account as one that was made without signing in. */
export function isAnonymousAccount(claims: Claims): boolean {
  return claims.is_anonymous === true || memberOf(claims.firebase, "sign_in_provider") === "anonymous";
}

export function checkAudience(claim: unknown, audiences: readonly string[]): void {
  const named = [claim].flat();
  if (audiences.some((audience) => named.includes(audience))) return;

  throw invalidClaim("aud", "must name this server's audience");
}

export function invalidClaim(claim: string, problem: string): RpcError {
  return new RpcError("TOKEN_INVALID", `the token's claim ${claim} ${problem}`, { metadata: { claim } });
}

function memberOf(claim: unknown, name: string): unknown {
  return (claim as Claims | null | undefined)?.[name];
}
