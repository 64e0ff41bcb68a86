import { randomBytes } from "node:crypto";
import type { BlockList } from "node:net";
import type { ServerUnaryCall } from "@grpc/grpc-js";
import { callerAddress, SAME_PROCESS } from "../caller-address.js";
import { RpcError } from "../rpc-error.js";
import type { Caller, Role, Tokens } from "../tokens.js";

export type GrpcCall = Pick<ServerUnaryCall<unknown, unknown>, "metadata" | "cancelled" | "getPeer">;

export interface CallPolicy {
  readonly tokens: Tokens | undefined;
  readonly trustedProxies: BlockList | undefined;
}

export const REQUEST_ID = /^[\w.:-]{1,128}$/;

/** What a handler may know about a call, apart from its request. */
export class Call {
  readonly #grpc: GrpcCall;
  readonly #policy: CallPolicy;
  #requestId: string | undefined;
  #onClose: (() => void)[] | undefined = [];

  /** Whether the caller sent an `x-request-id`. */
  readonly traced: boolean;
  /** Set once `caller` has checked the token. */
  callerId: string | undefined;

  constructor(grpc: GrpcCall, policy: CallPolicy) {
    this.#grpc = grpc;
    this.#policy = policy;
    this.#requestId = REQUEST_ID.exec(this.#header("x-request-id"))?.[0];
    this.traced = this.#requestId !== undefined;
  }

  /** Pass this on to other services, so that their logs can be joined. */
  get requestId(): string {
    this.#requestId ??= randomBytes(8).toString("hex");
    return this.#requestId;
  }

  /** The caller's IP address, as far as trusted proxies vouch for it. */
  get address(): string {
    const forwardedFor = this.#header("x-forwarded-for");
    if (this.#header(SAME_PROCESS.header) === SAME_PROCESS.key) return forwardedFor;

    const peer = this.#grpc.getPeer().replace(/:\d+$/, "").replace(/[[\]]/g, "");
    return callerAddress(peer, forwardedFor, this.#policy.trustedProxies);
  }

  /** Whether the call has ended, however that came about. */
  get closed(): boolean {
    return this.#onClose === undefined || this.#grpc.cancelled;
  }

  onClose(listener: () => void): void {
    if (this.#onClose) this.#onClose.push(listener);
    else listener();
  }

  /** For the server: the call has been answered or cancelled. */
  close(): void {
    const listeners = this.#onClose ?? [];
    this.#onClose = undefined;
    for (const listener of listeners) listener();
  }

  /** Checks the token, and that it has one of these roles. */
  async caller(...roles: readonly Role[]): Promise<Caller> {
    const header = this.#header("authorization");
    if (header === "") {
      throw new RpcError(
        "TOKEN_MISSING",
        "send the header `authorization: Bearer <token>`; CreatePlayer gives a token",
      );
    }

    const token = /^Bearer +(\S+)$/i.exec(header)?.[1];
    if (!token || !this.#policy.tokens)
      throw new RpcError("TOKEN_INVALID", "the authorization header must be `Bearer <token>`");

    const caller = await this.#policy.tokens.verify(token);
    this.callerId = caller.id;
    if (!roles.includes(caller.role)) {
      throw new RpcError(
        "NOT_ALLOWED",
        `this needs a token with the role ${roles.join(" or ")}, not ${caller.role}`,
      );
    }
    return caller;
  }

  #header(name: string): string {
    return this.#grpc.metadata.get(name).join(",");
  }
}
