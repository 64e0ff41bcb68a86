import { randomBytes } from "node:crypto";
import type { BlockList } from "node:net";
import type { BlockedSubjects } from "../auth/blocked-subjects.js";
import type { Caller } from "../auth/caller.js";
import type { Tokens } from "../auth/tokens.js";
import { callerAddress, SAME_PROCESS } from "../http/caller-address.js";
import type { Span } from "../tracing/spans.js";
import { RpcError } from "./rpc-error.js";

/** The gRPC call or the socket that a call came by. */
export interface Transport {
  /** Empty if there is none. */
  header(name: string): string;
  /** The IP address at the other end. */
  peer(): string;
  isCancelled(): boolean;
  onCancelled(listener: () => void): void;
}

export interface CallPolicy {
  readonly tokens: Tokens | undefined;
  readonly blocked?: BlockedSubjects | undefined;
  readonly trustedProxies: BlockList | undefined;
}

/** Every WebSocket's handshake has this header, and a gateway passes it on. So it marks a caller who is on a socket. */
export const SOCKET_HEADER = "sec-websocket-protocol";

export const REQUEST_ID = /^[\w.:-]{1,128}$/;

/** Holds the id that a gateway gave to a call that had none. Unlike `x-request-id`, it doesn't cause the call to be logged. */
export const GIVEN_REQUEST_ID_HEADER = "x-ladders-request-id";

/** What a handler may know about a call, apart from its request. */
export class Call {
  readonly #transport: Transport;
  readonly #policy: CallPolicy;
  #requestId: string | undefined;
  #caller: Caller | undefined;
  #token: string | undefined;
  #onClose: (() => void)[] | undefined = [];

  /** Whether the caller sent an `x-request-id`. */
  readonly broughtRequestId: boolean;
  /** Only while tracing is on. */
  readonly span: Span | undefined;
  /** The request, or a stream's first request, once it has arrived. The server logs its ids. */
  request: unknown;

  constructor(transport: Transport, policy: CallPolicy, span?: Span) {
    this.#transport = transport;
    this.#policy = policy;
    this.#requestId = REQUEST_ID.exec(this.#transport.header("x-request-id"))?.[0];
    this.broughtRequestId = this.#requestId !== undefined;
    this.span = span;
    transport.onCancelled(() => this.close());
  }

  /** For a method that needs a token. */
  get caller(): Caller {
    if (!this.#caller) throw tokenMissing(this.isOnSocket);
    return this.#caller;
  }

  /** Undefined if a method that is open to anybody was called with no valid token. */
  get callerId(): string | undefined {
    return this.#caller?.id;
  }

  /** The caller's token, for a call to another service on their behalf. */
  get token(): string | undefined {
    return this.#token;
  }

  /** Pass this on to other services, so that their logs can be joined. */
  get requestId(): string {
    this.#requestId ??=
      REQUEST_ID.exec(this.#transport.header(GIVEN_REQUEST_ID_HEADER))?.[0] ?? randomBytes(8).toString("hex");
    return this.#requestId;
  }

  /** The caller's IP address, as far as trusted proxies vouch for it. */
  get address(): string {
    const forwardedFor = this.#transport.header("x-forwarded-for");
    if (this.#transport.header(SAME_PROCESS.header) === SAME_PROCESS.key) return forwardedFor;

    return callerAddress(this.#transport.peer(), forwardedFor, this.#policy.trustedProxies);
  }

  /** The IP address at the other end of the connection, which may be a proxy's. */
  get peer(): string {
    return this.#transport.peer();
  }

  /** Whether the call has ended, however that came about. */
  get closed(): boolean {
    return this.#onClose === undefined || this.#transport.isCancelled();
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

  /** Whether the caller is on a WebSocket, to this service or to a gateway. */
  get isOnSocket(): boolean {
    return this.#transport.header(SOCKET_HEADER) !== "";
  }

  /** A password for a proxy in front doesn't count as a token. Browsers add it to a socket's handshake by themselves. */
  get hasToken(): boolean {
    const header = this.#transport.header("authorization");
    return header !== "" && !/^Basic /i.test(header);
  }

  /** For the server: checks this token, or else the header's, and makes its subject the caller. */
  async authenticate(givenToken?: string): Promise<Caller> {
    const header = givenToken ? `Bearer ${givenToken.trim()}` : this.#transport.header("authorization");
    if (header === "") throw tokenMissing(this.isOnSocket);

    const token = /^Bearer +(\S+)$/i.exec(header)?.[1];
    if (!token || !this.#policy.tokens) {
      const problem = givenToken
        ? "a token has no spaces"
        : "the authorization header must be `Bearer <token>`";
      throw new RpcError("TOKEN_INVALID", problem);
    }

    const caller = await this.#policy.tokens.verify(token);
    await this.#policy.blocked?.check(caller);

    this.#caller = caller;
    this.#token = token;
    return caller;
  }
}

function tokenMissing(isOnSocket: boolean): RpcError {
  const how = isOnSocket ? "attach with a token" : "send the header `authorization: Bearer <token>`";
  return new RpcError("TOKEN_MISSING", `${how}; CreatePlayer gives a token`);
}
