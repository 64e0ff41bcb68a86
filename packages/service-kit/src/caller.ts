import type { errors } from "jose";
import type { z } from "zod";
import { RpcError } from "./rpc-error.js";

export const ROLES = ["player", "operator", "service"] as const;
export type Role = (typeof ROLES)[number];

/** For an issuer whose time is ahead of ours, since a token is used as soon as it is made. */
export const EARLY_TOLERANCE_S = 60;

export interface Caller {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  /** Whether CreatePlayer made this identity. Only such tokens can be renewed here. */
  readonly guest: boolean;
}

/** Whose a token is, and until when that holds with no further check. */
export interface Verified {
  readonly caller: Caller;
  readonly untilMs: number;
  /** The token's own claim, which should be in seconds. */
  readonly exp: number;
}

export function parseClaims<Claims>(schema: z.ZodType<Claims>, payload: unknown): Claims {
  const claims = schema.safeParse(payload);
  if (claims.success) return claims.data;

  const [issue] = claims.error.issues;
  throw invalidClaim(String(issue?.path.join(".")), String(issue?.message));
}

/** Explains why jose refused a claim of a token whose signature is good. */
export function refusalOfClaim({ claim, reason, payload }: errors.JWTClaimValidationFailed): RpcError {
  if (claim === "aud") return wrongAudience();
  if (reason === "invalid") return invalidClaim(claim, "must be a number of seconds since 1970");

  const aheadS = Math.round(Number(payload.nbf) - Date.now() / 1000);
  return invalidClaim(
    claim,
    `is ${aheadS} s ahead of this server's time, and ${EARLY_TOLERANCE_S} s are allowed; check its issuer's time, and that it is in seconds`,
  );
}

export function wrongAudience(): RpcError {
  return invalidClaim("aud", "must name this server's audience");
}

function invalidClaim(claim: string, problem: string): RpcError {
  return new RpcError("TOKEN_INVALID", `the token's claim ${claim} ${problem}`, { metadata: { claim } });
}

export function tokenExpired(): RpcError {
  return new RpcError("TOKEN_EXPIRED", "the token has expired; get a new one");
}
