import { MAX_NAME_LENGTH } from "@ladders/rules";
import { errors, jwtVerify, SignJWT } from "jose";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { idField, nameField } from "./request-fields.js";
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

const CLAIMS = z.object({
  sub: idField,
  name: nameField.optional(),
  exp: z.number("is required"),
  role: z.enum(ROLES, `must be one of ${ROLES.join(", ")}`).default("player"),
  guest: z.unknown().optional(),
});

/** Mints and checks HS256 tokens. */
export class Tokens {
  readonly #key: Uint8Array;
  // Checking a signature costs more than a move, and a player sends the same token with every call.
  readonly #verified = new LRUCache<string, { caller: Caller; expiresAtMs: number }>({ max: 10_000 });

  constructor(secret: string) {
    this.#key = new TextEncoder().encode(secret);
  }

  mint({ id, name, role, guest }: Caller, lifetimeSeconds: number): Promise<string> {
    return new SignJWT({ name, role, guest: guest || undefined })
      .setProtectedHeader({ alg: "HS256", typ: "JWT" })
      .setSubject(id)
      .setExpirationTime(Math.floor(Date.now() / 1000) + lifetimeSeconds)
      .sign(this.#key);
  }

  async verify(token: string): Promise<Caller> {
    const known = this.#verified.get(token);
    if (known && Date.now() < known.expiresAtMs) return known.caller;

    const claims = CLAIMS.safeParse(await this.#payloadOf(token));
    if (!claims.success) {
      const [issue] = claims.error.issues;
      throw new RpcError("TOKEN_INVALID", `the token's claim ${issue?.path.join(".")} ${issue?.message}`);
    }

    const { sub, name = [...sub.trim()].slice(0, MAX_NAME_LENGTH).join(""), role, guest, exp } = claims.data;
    const caller = { id: sub, name, role, guest: guest === true };
    this.#verified.set(token, { caller, expiresAtMs: exp * 1000 });
    return caller;
  }

  async #payloadOf(token: string): Promise<unknown> {
    try {
      return (await jwtVerify(token, this.#key, { algorithms: ["HS256"] })).payload;
    } catch (error) {
      if (error instanceof errors.JWTExpired)
        throw new RpcError("TOKEN_EXPIRED", "the token has expired; get a new one");
      throw new RpcError(
        "TOKEN_INVALID",
        "the token is malformed, or not signed with this server's secret; get a new one",
      );
    }
  }
}
