import { type LaddersCallOptions, type LaddersClient, LaddersError } from "@ladders/client";
import type { Reason } from "@ladders/contracts";
import { RpcError, type Tokens } from "@ladders/service-kit";

const SERVICE = { id: "game-service", name: "game-service", role: "service", guest: false } as const;
const TOKEN_LIFETIME_S = 3600;
const CALL_TIMEOUT_MS = 3000;

/** What prize-service says about a request. Any other failure, even a wrong secret, can be put right and retried. */
const REFUSALS: readonly string[] = [
  "CAMPAIGN_NOT_FOUND",
  "CAMPAIGN_NOT_OPEN",
  "CAMPAIGN_SPENT",
  "CAMPAIGN_BUSY",
  "ENTRY_LIMIT_REACHED",
  "NOT_ALLOWED",
  "SETTLEMENT_CONFLICT",
] satisfies Reason[];

/** Calls prize-service as this service. */
export class PrizeClient {
  readonly #services: LaddersClient;
  readonly #tokens: Tokens;
  #client: Promise<LaddersClient> | undefined;
  #renewAt = 0;

  constructor(services: LaddersClient, tokens: Tokens) {
    this.#services = services;
    this.#tokens = tokens;
  }

  /** Fails with prize-service's refusal, or else with UNAVAILABLE, when the outcome is unknown. */
  async call<Response>(
    requestId: string,
    send: (client: LaddersClient, options: LaddersCallOptions) => Promise<Response>,
  ): Promise<Response> {
    try {
      return await send(await this.#withToken(), { requestId, timeoutMs: CALL_TIMEOUT_MS });
    } catch (cause) {
      if (cause instanceof LaddersError && REFUSALS.includes(cause.reason)) {
        throw new RpcError(cause.reason as Reason, cause.detail, { metadata: cause.metadata });
      }
      throw new RpcError("UNAVAILABLE", "prize-service can't be reached; retry", { cause });
    }
  }

  #withToken(): Promise<LaddersClient> {
    if (!this.#client || Date.now() > this.#renewAt) {
      this.#client = this.#tokens
        .mint(SERVICE, TOKEN_LIFETIME_S)
        .then((token) => this.#services.withToken(token));
      this.#renewAt = Date.now() + (TOKEN_LIFETIME_S * 1000) / 2;
    }
    return this.#client;
  }
}
