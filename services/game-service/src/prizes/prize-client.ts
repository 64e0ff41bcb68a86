import { type LaddersCallOptions, type LaddersClient, LaddersError } from "@ladders/client";
import type { proto, Reason } from "@ladders/contracts";
import { MAX_SEATS } from "@ladders/rules";
import { currentSpan, paced, RpcError, type Tokens } from "@ladders/service-kit";
import DataLoader from "dataloader";

const SERVICE = { id: "game-service", name: "game-service", role: "service", guest: false } as const;
const TOKEN_LIFETIME_S = 3600;
const CALL_TIMEOUT_MS = 3000;

const MAX_BATCH = 200;

// A gRPC call costs more than all the other work for a seat. So under load, these requests wait this long to share a
// call.
const SETTLEMENT_GAP_MS = 100;
const CONFIRMATION_GAP_MS = 250;

type Settlement = Partial<proto.SettleGameRequest>;
type Report = Partial<proto.HeldGame>;

/** The errors that are final. Any other failure, even a wrong token secret, can be put right, so the call is retried. */
const REFUSALS: readonly string[] = ["CAMPAIGN_NOT_FOUND"] satisfies Reason[];

/** Calls prize-service as this service. */
export class PrizeClient {
  readonly #services: LaddersClient;
  readonly #tokens: Tokens;
  #client: Promise<LaddersClient> | undefined;
  #renewAt = 0;

  readonly #holds = batched(0, MAX_BATCH / MAX_SEATS, (attempts: Partial<proto.WantedSeat>[][]) =>
    this.#hold(attempts),
  );
  readonly #reports = batched(0, MAX_BATCH, (games: Report[]) => this.#report(games));
  readonly #confirmations = batched(CONFIRMATION_GAP_MS, MAX_BATCH, (games: Report[]) => this.#report(games));
  readonly #settlements = batched(SETTLEMENT_GAP_MS, MAX_BATCH, (games: Settlement[]) => this.#settle(games));

  constructor(services: LaddersClient, tokens: Tokens) {
    this.#services = services;
    this.#tokens = tokens;
  }

  /** Asks for the seats of one attempt. */
  hold(seats: Partial<proto.WantedSeat>[]): Promise<proto.HoldOutcome[]> {
    return this.#holds(seats);
  }

  async report(game: Report): Promise<void> {
    await this.#reports(game);
  }

  /** Like `report`, but it may wait longer to share a call. Use it when no player is waiting for the result. */
  async confirm(game: Report): Promise<void> {
    await this.#confirmations(game);
  }

  /** Fails with SETTLEMENT_CONFLICT if the ledger won't pay the game. */
  async settle(game: Settlement): Promise<proto.Payout[]> {
    // A call can belong to only one trace, so a traced settlement is sent by itself.
    const [outcome] = currentSpan() ? await this.#settle([game]) : [await this.#settlements(game)];
    const refusal = outcome && refusalIn(outcome);
    if (refusal) throw refusal;
    return outcome?.payouts ?? [];
  }

  /**
   * Makes a call. It throws a final refusal as it is, and UNAVAILABLE for any other failure, whose outcome is unknown.
   */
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

  async #hold(attempts: Partial<proto.WantedSeat>[][]): Promise<proto.HoldOutcome[][]> {
    const seats = attempts.flat();
    const { outcomes } = await this.call(undefined, ({ campaign }, options) =>
      campaign.holdSeats({ seats }, options),
    );
    return attempts.map(({ length }) => outcomes.splice(0, length));
  }

  async #report(games: Report[]): Promise<Report[]> {
    await this.call(undefined, ({ campaign }, options) => campaign.releaseHolds({ games }, options));
    return games;
  }

  async #settle(games: Settlement[]): Promise<proto.SettlementOutcome[]> {
    const requestId = games.length === 1 ? `settle-${games[0]?.gameId}` : undefined;
    // The client doesn't retry, since that would tie up a worker of the queue. Each game's timer retries instead.
    const { outcomes } = await this.call(requestId, ({ prize }, options) =>
      prize.settleGames({ games }, { ...options, retry: false }),
    );
    return outcomes;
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

/** The error in the outcome of one item of a batch, if it has one. */
export function refusalIn({
  reason,
  message,
  metadata,
}: proto.HoldOutcome | proto.SettlementOutcome): RpcError | undefined {
  return reason ? new RpcError(reason as Reason, message, { metadata }) : undefined;
}

/** Turns a call for many items into a function of one. */
function batched<Item, Result>(
  gapMs: number,
  maxBatchSize: number,
  send: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const options = { cache: false, maxBatchSize, batchScheduleFn: paced(() => gapMs) };
  const loader = new DataLoader<Item, Result>((items) => send([...items]), options);
  return (item) => loader.load(item);
}
