import type { LaddersCallOptions, LaddersClient } from "@ladders/client";
import type { PrizeTable } from "@ladders/rules";
import { RpcError } from "@ladders/service-kit";

const FIRST_ANSWER_TIMEOUT_MS = 3000;
const LATER_ANSWER_TIMEOUT_MS = 1000;

interface Terms {
  readonly prizeTable: PrizeTable | undefined;
  readonly budgetSpent: boolean;
}

/** The prize table and the state of the budget. While prize-service is away, its last answer stands. */
export class PrizeTerms {
  readonly #services: LaddersClient;
  #last: Terms | undefined;

  constructor(services: LaddersClient) {
    this.#services = services;
  }

  async current(requestId: string): Promise<Terms> {
    await (this.#last
      ? this.refresh(requestId)
      : this.#ask({ requestId, timeoutMs: FIRST_ANSWER_TIMEOUT_MS }));
    if (this.#last) return this.#last;

    throw new RpcError(
      "UNAVAILABLE",
      "prize-service can't be reached; retry, or create a game with pay_prizes false",
    );
  }

  /** Also called every few seconds, so that the last answer is a recent one. */
  refresh(requestId?: string): Promise<void> {
    return this.#ask({ requestId, timeoutMs: LATER_ANSWER_TIMEOUT_MS, retry: false });
  }

  async #ask(options: LaddersCallOptions): Promise<void> {
    this.#last = await this.#services.prize.getPrizeTable({}, options).catch(() => this.#last);
  }
}
