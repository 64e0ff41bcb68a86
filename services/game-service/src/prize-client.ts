import { type LaddersCallOptions, type LaddersClient, LaddersError } from "@ladders/client";
import type { proto, Reason } from "@ladders/contracts";
import { RpcError, type Tokens } from "@ladders/service-kit";
import DataLoader from "dataloader";

const SERVICE = { id: "game-service", name: "game-service", role: "service", guest: false } as const;
const TOKEN_LIFETIME_S = 3600;
const CALL_TIMEOUT_MS = 3000;

// A call of its own for each seat would cost more than the rest of a join.
const BATCHING = { cache: false, maxBatchSize: 200, batchScheduleFn: setImmediate };

/** What prize-service says about a request. Any other failure, even a wrong secret, can be put right and retried. */
const REFUSALS: readonly string[] = ["CAMPAIGN_NOT_FOUND", "SETTLEMENT_CONFLICT"] satisfies Reason[];

/** Calls prize-service as this service. */
export class PrizeClient {
  readonly #services: LaddersClient;
  readonly #tokens: Tokens;
  #client: Promise<LaddersClient> | undefined;
  #renewAt = 0;

  readonly #holds = new DataLoader<Partial<proto.WantedSeat>, proto.HoldOutcome>(async (seats) => {
    const request = { seats: [...seats] };
    return (await this.call(undefined, ({ campaign }, options) => campaign.holdSeats(request, options)))
      .outcomes;
  }, BATCHING);

  readonly #releases = new DataLoader<Partial<proto.HeldGame>, undefined>(async (games) => {
    await this.call(undefined, ({ campaign }, options) =>
      campaign.releaseHolds({ games: [...games] }, options),
    );
    return games.map(() => undefined);
  }, BATCHING);

  constructor(services: LaddersClient, tokens: Tokens) {
    this.#services = services;
    this.#tokens = tokens;
  }

  /** Fails with the campaign's refusal. Returns false if prize-service knows of a later state of the game. */
  async hold(seat: Partial<proto.WantedSeat>): Promise<boolean> {
    const { held, reason, message, metadata } = await this.#holds.load(seat);
    if (reason) throw new RpcError(reason as Reason, message, { metadata });
    return held;
  }

  release(game: Partial<proto.HeldGame>): Promise<void> {
    return this.#releases.load(game);
  }

  /** Fails with prize-service's refusal, or else with UNAVAILABLE, when the outcome is unknown. */
  async call<Response>(
    requestId: string | undefined,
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
