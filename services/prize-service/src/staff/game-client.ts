import { type ConnectOptions, connect, type LaddersClient, LaddersError } from "@ladders/client";
import { isReason } from "@ladders/contracts";
import { type Call, RpcError, type Tokens } from "@ladders/service-kit";

const SERVICE = { id: "prize-service", name: "prize-service", role: "service", guest: false } as const;
const TOKEN_LIFETIME_S = 600;

/** This covers a call and its retries, and is long enough to find a replica that answers. */
const CALL_TIMEOUT_MS = 3000;

type Send<Response> = (game: LaddersClient["game"], options: { requestId: string }) => Promise<Response>;

/** Calls game-service, for the few calls of staff that span both services. Nothing that a customer does needs it. */
export class GameClient {
  readonly #dial: () => ConnectOptions;
  readonly #tokens: Tokens;
  #client: LaddersClient | undefined;

  constructor(dial: () => ConnectOptions, tokens: Tokens) {
    this.#dial = dial;
    this.#tokens = tokens;
  }

  /** Calls with the caller's own token, so that game-service applies its own access table and records who acted. */
  asCaller<Response>(call: Call, send: Send<Response>): Promise<Response> {
    return this.#call(call.token, call, send);
  }

  /** Calls with a token of this service's, since an audit may outlast its caller's token. */
  async asService<Response>(call: Call, send: Send<Response>): Promise<Response> {
    return this.#call(await this.#tokens.mint(SERVICE, TOKEN_LIFETIME_S), call, send);
  }

  close(): void {
    this.#client?.close();
  }

  async #call<Response>(
    token: string | undefined,
    { requestId }: Call,
    send: Send<Response>,
  ): Promise<Response> {
    this.#client ??= connect({ ...this.#dial(), timeoutMs: CALL_TIMEOUT_MS });

    try {
      return await send(this.#client.withToken(token).game, { requestId });
    } catch (cause) {
      if (cause instanceof LaddersError && isReason(cause.reason) && cause.reason !== "UNAVAILABLE") {
        throw new RpcError(cause.reason, cause.detail, { metadata: cause.metadata, cause });
      }
      throw new RpcError(
        "UNAVAILABLE",
        "prize-service can't reach game-service; retry, or check its LADDERS_GAME_ADDRESS",
        { cause },
      );
    }
  }
}
