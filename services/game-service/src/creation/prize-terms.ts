import { setImmediate as nextTick } from "node:timers/promises";
import type { LaddersCallOptions } from "@ladders/client";
import { durationFromProto, proto } from "@ladders/contracts";
import type { PrizeTable } from "@ladders/rules";
import { closedCampaignError, invalidField, RpcError } from "@ladders/service-kit";
import type { PrizeClient } from "../prizes/prize-client.js";

const FIRST_ANSWER_TIMEOUT_MS = 3000;
const LATER_ANSWER_TIMEOUT_MS = 1000;

interface Terms {
  readonly prizeTable: PrizeTable | undefined;
  readonly budgetSpent: boolean;
  /** Only a campaign has these. */
  readonly currency?: string;
  readonly botsAfterMs?: number | undefined;
  readonly turnTimeoutMs?: number | undefined;
}

/** Asks prize-service what a new game would pay. While it is away, games outside campaigns use its last answer. */
export class PrizeTerms {
  readonly #prizes: PrizeClient;
  #last: Terms | undefined;
  /** The next request for each campaign's terms. All the games that are planned in one event-loop tick share it. */
  readonly #unasked = new Map<string, Promise<Terms>>();

  constructor(prizes: PrizeClient) {
    this.#prizes = prizes;
  }

  /** Whether the budget for play money was spent at prize-service's last answer. */
  get isBudgetSpent(): boolean {
    return this.#last?.budgetSpent ?? false;
  }

  current(campaignId: string, requestId: string): Promise<Terms> {
    const terms =
      this.#unasked.get(campaignId) ??
      nextTick().then(() => {
        this.#unasked.delete(campaignId);
        return campaignId ? this.#ofCampaign(campaignId, requestId) : this.#outsideCampaigns(requestId);
      });

    this.#unasked.set(campaignId, terms);
    return terms;
  }

  /** Also called every few seconds, so that the last answer is a recent one. */
  refresh(requestId?: string): Promise<void> {
    return this.#ask({ requestId, timeoutMs: LATER_ANSWER_TIMEOUT_MS, retry: false });
  }

  async #outsideCampaigns(requestId: string): Promise<Terms> {
    await (this.#last
      ? this.refresh(requestId)
      : this.#ask({ requestId, timeoutMs: FIRST_ANSWER_TIMEOUT_MS }));
    if (this.#last) return this.#last;

    throw new RpcError(
      "UNAVAILABLE",
      "prize-service can't be reached; retry, or create a game with pay_prizes false",
    );
  }

  async #ofCampaign(campaignId: string, requestId: string): Promise<Terms> {
    const { campaign } = await this.#prizes.call(requestId, (client, options) =>
      client.campaign.getCampaign({ campaignId }, options),
    );
    if (campaign?.solo)
      throw invalidField("campaign_id", "names a campaign that is played alone; call PlaySolo");
    if (campaign?.state === proto.CampaignState.CAMPAIGN_STATE_OPEN) {
      const { prizeTable, currency, botsAfter, turnTimeout } = campaign;
      return {
        prizeTable,
        currency,
        budgetSpent: false,
        botsAfterMs: botsAfter && durationFromProto(botsAfter),
        turnTimeoutMs: turnTimeout && durationFromProto(turnTimeout),
      };
    }
    throw closedCampaignError(campaignId, campaign?.state ?? 0);
  }

  async #ask(options: LaddersCallOptions): Promise<void> {
    // This call needs no token. We send ours anyway, or it would share a rate limit with other callers at this address.
    this.#last = await this.#prizes
      .call(options.requestId, ({ prize }) => prize.getPrizeTable({}, options))
      .catch(() => this.#last);
  }
}
