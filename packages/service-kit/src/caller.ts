import type { z } from "zod";
import { RpcError } from "./rpc-error.js";

export const ROLES = ["player", "operator", "service"] as const;
export type Role = (typeof ROLES)[number];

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
}

export function parseClaims<Claims>(schema: z.ZodType<Claims>, payload: unknown): Claims {
  const claims = schema.safeParse(payload);
  if (claims.success) return claims.data;

  const [issue] = claims.error.issues;
  throw new RpcError("TOKEN_INVALID", `the token's claim ${issue?.path.join(".")} ${issue?.message}`);
}

export function tokenExpired(): RpcError {
  return new RpcError("TOKEN_EXPIRED", "the token has expired; get a new one");
}
