import { proto } from "@ladders/contracts";
import { type Pace, pacedBudget } from "@ladders/rules";
import { LRUCache } from "lru-cache";
import type { Admission } from "../ledger/entry-counts.js";
import type { Campaigns } from "./campaigns.js";
import { paceOn } from "./pacing.js";
import { type Campaign, type Day, dayOf, smallestGameCents } from "./terms.js";

/** A campaign as it was last read, together with the limits that applied on that day. */
export interface Known extends Campaign {
  readonly today: Day;
  readonly pace: Pace;
  readonly admission: Admission;
}

/**
 * A cache of campaigns, which saves a read for each entry. An old copy does no harm, because the script that takes an
 * entry refuses it, and the caller then reads the campaign again.
 */
export class KnownCampaigns {
  readonly #campaigns: Campaigns;
  readonly #known = new LRUCache<string, Known>({ max: 1000 });

  constructor(campaigns: Campaigns) {
    this.#campaigns = campaigns;
  }

  /** The cached copy, which may be out of date. */
  find(id: string): Known | undefined {
    return this.#known.get(id);
  }

  forget(id: string): void {
    this.#known.delete(id);
  }

  /** Reads the campaign from Redis, and caches it. */
  async read(id: string): Promise<Known> {
    const campaign = await this.#campaigns.get(id);
    const today = dayOf(campaign.terms, campaign.readAt);
    const pace = paceOn(campaign.terms, today.date);

    const known = { ...campaign, today, pace, admission: admissionOf(campaign, today, pace) };
    this.#known.set(id, known);
    return known;
  }
}

function admissionOf({ terms, version, state, readAt }: Campaign, today: Day, pace: Pace): Admission {
  const changeTimes = [today.endTime, terms.startTime, terms.endTime ?? 0].filter((time) => time > readAt);

  return {
    version,
    validFrom: readAt,
    validUntil: Math.min(...changeTimes),
    date: today.date,
    isOpen: state === proto.CampaignState.CAMPAIGN_STATE_OPEN,
    allowGuests: terms.allowGuests,
    smallestGameCents: smallestGameCents(terms),
    budgetSoFar: pacedBudget(terms.budgetCents, pace),
    entriesPerDay: terms.entriesPerDay,
    entriesPerPlayer: terms.entriesPerPlayer,
    grantedEntries: terms.grantedEntries ?? false,
    conditionsVersion: terms.conditions?.version,
  };
}
