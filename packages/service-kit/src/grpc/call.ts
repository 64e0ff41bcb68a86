import { randomBytes } from "node:crypto";
import type { BlockList } from "node:net";
import type { ServerUnaryCall } from "@grpc/grpc-js";
import type { Caller } from "../caller.js";
import { callerAddress, SAME_PROCESS } from "../caller-address.js";
import { RpcError } from "../rpc-error.js";
import type { Tokens } from "../tokens.js";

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
  #caller: Caller | undefined;
  #onClose: (() => void)[] | undefined = [];

  /** Whether the caller sent an `x-request-id`. */
  readonly traced: boolean;

  constructor(grpc: GrpcCall, policy: CallPolicy) {
    this.#grpc = grpc;
    this.#policy = policy;
    this.#requestId = REQUEST_ID.exec(this.#header("x-request-id"))?.[0];
    this.traced = this.#requestId !== undefined;
  }

  /** For a method that needs a token. */
  get caller(): Caller {
    if (!this.#caller) throw tokenMissing();
    return this.#caller;
  }

  /** Undefined if a method that is open to anybody was called with no valid token. */
  get callerId(): string | undefined {
    return this.#caller?.id;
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

  get hasToken(): boolean {
    return this.#header("authorization") !== "";
  }

  /** For the server: checks the token, and makes its subject the caller. */
  async authenticate(): Promise<Caller> {
    const header = this.#header("authorization");
    if (header === "") throw tokenMissing();

    const token = /^Bearer +(\S+)$/i.exec(header)?.[1];
    if (!token || !this.#policy.tokens)
      throw new RpcError("TOKEN_INVALID", "the authorization header must be `Bearer <token>`");

    this.#caller = await this.#policy.tokens.verify(token);
    return this.#caller;
  }

  #header(name: string): string {
    return this.#grpc.metadata.get(name).join(",");
  }
}

function tokenMissing(): RpcError {
  return new RpcError(
    "TOKEN_MISSING",
    "send the header `authorization: Bearer <token>`; CreatePlayer gives a token",
  );
}
