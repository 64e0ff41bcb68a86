import { DEFAULT_CAMPAIGN_CURRENCY, PLAY_CURRENCY } from "@ladders/contracts";
import type { PrizeKind } from "@ladders/rules";
import { invalidField } from "@ladders/service-kit";
import type { Campaigns } from "../campaigns/campaigns.js";
import { type Campaign, dayOf } from "../campaigns/terms.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Entry, Posting } from "../ledger/stored-format.js";
import type { Codes } from "../solo/codes.js";
import type { Actor } from "../staff/audit-log.js";

/** An entry as an export or a webhook's body has it. Files from earlier releases have no currency. */
export interface LostEntry {
  readonly kind: Posting["kind"];
  readonly time: number;
  readonly playerId: string;
  readonly name: string;
  readonly cents: number;
  readonly currency?: string | undefined;
  readonly campaignId?: string | undefined;
  readonly gameId?: string | undefined;
  readonly requestId: string;
  readonly operatorId: string;
  readonly note: string;
  readonly prizeId?: string | undefined;
  readonly prizeKind?: PrizeKind | undefined;
  readonly prizeCents?: number | undefined;
  readonly code?: string | undefined;
}

export interface Restoration {
  readonly restored: boolean;
  readonly entry?: Entry;
  readonly differs?: boolean;
  readonly campaignCreated?: boolean;
  readonly budgetRaised?: boolean;
}

/**
 * Puts lost entries back into the ledger. Their money has moved already, so they must go in. If their campaign was lost
 * too, it is created again, and a budget that is too small for them is raised.
 */
export class Restorer {
  readonly #ledger: Ledger;
  readonly #campaigns: Campaigns;
  readonly #codes: Codes;

  constructor(ledger: Ledger, campaigns: Campaigns, codes: Codes) {
    this.#ledger = ledger;
    this.#campaigns = campaigns;
    this.#codes = codes;
  }

  /** In the order given. */
  async restore(lostEntries: readonly LostEntry[], actor: Actor): Promise<Restoration[]> {
    // The codes go first, so that a crash can't leave a restored prize's code in stock.
    await this.#codes.removeWon(
      lostEntries.flatMap(({ code, campaignId, prizeId }) =>
        code && campaignId && prizeId ? { code, campaignId, prizeId } : [],
      ),
    );

    // Most of an export is still in the ledger, so that part is looked up in one go.
    const known = await this.#ledger.find(lostEntries.map((lost) => postingOf(lost, "")));

    const restorations: Restoration[] = [];
    for (const [index, lost] of lostEntries.entries()) {
      const entry = known[index];
      restorations.push(entry ? passedOver(lost, entry) : await this.#restoreOne(lost, actor));
    }
    return restorations;
  }

  async #restoreOne(lost: LostEntry, actor: Actor): Promise<Restoration> {
    const { campaign, campaignCreated } = await this.#campaignOf(lost, actor);
    const currency = campaign?.terms.currency ?? lost.currency ?? (await this.#currencyWithoutCampaign(lost));
    const moment = { time: lost.time, date: campaign && dayOf(campaign.terms, lost.time).date };

    for (let budgetRaised = false; ; budgetRaised = true) {
      const result = await this.#ledger.enter(postingOf(lost, currency), moment, actor);
      switch (result.outcome) {
        case "ENTERED":
          return { restored: true, entry: result.entry, campaignCreated, budgetRaised };
        case "KNOWN":
          return passedOver(lost, result.entry);
        case "ALREADY_PAID":
          return { restored: false };
        case "OVER_BUDGET":
          await this.#campaigns.update(
            lost.campaignId ?? "",
            {
              budgetCents: result.neededBudgetCents,
              paused: true,
            },
            { actor },
          );
      }
    }
  }

  async #campaignOf(
    lost: LostEntry,
    actor: Actor,
  ): Promise<{ campaign?: Campaign; campaignCreated: boolean }> {
    const { campaignId, currency, time } = lost;
    if (!campaignId) return { campaignCreated: false };

    const found = await this.#campaigns.find(campaignId);
    const campaign =
      found ?? (await this.#campaigns.revive(campaignId, currency ?? DEFAULT_CAMPAIGN_CURRENCY, time, actor));
    if (currency && currency !== campaign.terms.currency) {
      throw invalidField(
        "entries",
        `has one in ${currency}, but campaign ${campaignId} pays ${campaign.terms.currency}`,
      );
    }
    return { campaign, campaignCreated: !found };
  }

  async #currencyWithoutCampaign({ kind }: LostEntry): Promise<string> {
    return kind === "PAYOUT" ? PLAY_CURRENCY : this.#ledger.defaultCurrency();
  }
}

function passedOver(lost: LostEntry, entry: Entry): Restoration {
  const isSame = lost.kind === entry.kind && lost.playerId === entry.playerId && lost.cents === entry.cents;
  return { restored: false, entry, differs: !isSame };
}

function postingOf(lost: LostEntry, currency: string): Posting {
  const { kind, playerId, cents, campaignId, gameId, name, requestId, operatorId, note } = lost;
  const common = { playerId, cents, currency, campaignId, origin: "RESTORE" } as const;
  if (kind !== "PAYOUT") return { kind, ...common, gameId, requestId, operatorId, note };

  const unknownWin = { moves: 0, shortestMoves: 0, winnerCents: cents, bumperCents: 0 };
  const { prizeId, prizeKind, prizeCents = 0, code } = lost;
  const soloPrize = prizeId && prizeKind ? { prizeId, prizeKind, prizeCents, code } : {};
  return { kind, ...common, gameId: gameId ?? "", name, ...unknownWin, ...soloPrize };
}
