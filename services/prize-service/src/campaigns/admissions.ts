import type { proto } from "@ladders/contracts";
import { invalidField, type RedisConnection, RpcError } from "@ladders/service-kit";
import {
  type Attempt,
  type GameReport,
  holdSeats,
  releaseHolds,
  type SeatRefusal,
  takeChecks,
} from "../ledger/holds.js";
import type { Campaigns } from "./campaigns.js";
import type { Known, KnownCampaigns } from "./known-campaigns.js";
import { refusalToEnter } from "./refusals.js";
import { dayOf } from "./terms.js";

const RETRY_MS = 1000;

/** Lets players into campaigns' games, within the budgets and the limits on entries. */
export class Admissions {
  readonly #redis: RedisConnection;
  readonly #campaigns: Campaigns;
  readonly #known: KnownCampaigns;

  constructor(redis: RedisConnection, campaigns: Campaigns, known: KnownCampaigns) {
    this.#redis = redis;
    this.#campaigns = campaigns;
    this.#known = known;
  }

  /**
   * Takes an entry and a hold for all the players, or for none. If it takes none, `refusals` says who was refused and
   * why.
   */
  async hold(attempt: Attempt): Promise<{ held: boolean; refusals: (RpcError | undefined)[] }> {
    const { campaignId } = attempt;
    const cached = this.#known.find(campaignId);
    const campaign = cached && !cached.terms.solo ? cached : await this.#known.read(campaignId);
    if (campaign.terms.solo) throw invalidField("campaign_id", "names a solo campaign; call PlaySolo");

    const { outcome, refusals } = await holdSeats(this.#redis, attempt, campaign.admission);

    // Paying a prize doesn't change a campaign's version, so the script can't tell that our copy of its spending is
    // old. These refusals may come from such a copy, so we read the campaign again.
    const hasPaidSince =
      (refusals.includes("CLOSED") && (campaign.admission.isOpen || campaign === cached)) ||
      (refusals.includes("PACED") && campaign === cached);
    if (outcome === "STALE" || hasPaidSince) {
      this.#known.forget(campaignId);
      return this.hold(attempt);
    }
    return {
      held: outcome === "HELD",
      refusals: refusals.map((cause) => cause && refusal(cause, campaign, attempt.gameId)),
    };
  }

  /** The games whose holds are due for a check, each with the state of its campaign. */
  async takeChecks(count: number): Promise<proto.HoldCheck[]> {
    const checks = await takeChecks(this.#redis, count);
    const ids = [...new Set(checks.map(({ campaignId }) => campaignId))];
    const campaigns = await Promise.all(ids.map((id) => this.#campaigns.get(id)));

    return campaigns.flatMap(({ id, state }) =>
      checks
        .filter(({ campaignId }) => campaignId === id)
        .map((check) => ({ ...check, campaignState: state })),
    );
  }

  async release(game: GameReport): Promise<void> {
    const campaignId = game.campaignId || (await this.#campaigns.holderOf(game.gameId));
    if (!campaignId) return;

    // Only a game that has ended needs today's date, so for any other the cached campaign will do.
    const campaign =
      (!game.ended && this.#known.find(campaignId)) || (await this.#campaigns.find(campaignId));
    if (campaign)
      await releaseHolds(
        this.#redis,
        { ...game, campaignId },
        game.ended ? dayOf(campaign.terms, campaign.readAt).date : "",
      );
  }

  /** The currency in which a campaign pays, and its day as YYYY-MM-DD. */
  async today(campaignId: string): Promise<{ currency: string; date: string }> {
    const { terms, today } = await this.#known.read(campaignId);
    return { currency: terms.currency, date: today.date };
  }
}

function refusal(cause: SeatRefusal, campaign: Known, gameId: string): RpcError {
  const { id } = campaign;

  switch (cause) {
    case "UNCONFIRMED":
      return new RpcError(
        "UNAVAILABLE",
        "your entry is held for a seat that you may not get; try again soon",
        {
          metadata: { campaign_id: id, retry_after_ms: String(RETRY_MS) },
        },
      );
    case "TABLE_TOO_RICH":
      return new RpcError(
        "CAMPAIGN_SPENT",
        `campaign ${id} can no longer cover this game's prizes; join a newer game`,
        {
          metadata: { campaign_id: id, game_id: gameId },
        },
      );
    case "BUSY":
      return new RpcError(
        "CAMPAIGN_BUSY",
        `games under way hold the rest of campaign ${id}'s budget; try again soon`,
        {
          metadata: { campaign_id: id, retry_after_ms: String(RETRY_MS) },
        },
      );
    default:
      return refusalToEnter(cause, campaign);
  }
}
