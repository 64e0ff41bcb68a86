import { proto } from "@ladders/contracts";
import { closedCampaignError, type RedisConnection, RpcError } from "@ladders/service-kit";
import { LRUCache } from "lru-cache";
import {
  type Attempt,
  type GameReport,
  holdSeats,
  releaseHolds,
  type SeatRefusal,
  takeChecks,
} from "../ledger/holds.js";
import type { Campaigns } from "./campaigns.js";
import { allowance, type Campaign, dayOf, smallestGameCents } from "./terms.js";

const RETRY_MS = 1000;

/** A campaign as it was read, with the day on which that was. */
interface Known extends Campaign {
  readonly today: ReturnType<typeof dayOf>;
}

/** Lets players into campaigns' games, within the budgets and the limits on entries. */
export class Admissions {
  readonly #redis: RedisConnection;
  readonly #campaigns: Campaigns;
  // Saves a read for each seat. The script that takes the hold refuses terms that are out of date.
  readonly #known = new LRUCache<string, Known>({ max: 1000 });

  constructor(redis: RedisConnection, campaigns: Campaigns) {
    this.#redis = redis;
    this.#campaigns = campaigns;
  }

  /** Takes an entry and a hold for each player, or for none. If none, it says of each whether they are the cause. */
  async hold(attempt: Attempt): Promise<{ held: boolean; refusals: (RpcError | undefined)[] }> {
    const cached = this.#known.get(attempt.campaignId);
    const campaign = cached ?? (await this.#read(attempt.campaignId));
    const { terms, version, state, today, readAt } = campaign;

    const isOpen = state === proto.CampaignState.CAMPAIGN_STATE_OPEN;
    const changeTimes = [today.endTime, terms.startTime, terms.endTime ?? 0].filter((time) => time > readAt);
    const { outcome, refusals } = await holdSeats(this.#redis, attempt, {
      version,
      validFrom: readAt,
      validUntil: Math.min(...changeTimes),
      date: today.date,
      isOpen,
      allowGuests: terms.allowGuests,
      smallestGameCents: smallestGameCents(terms),
      entriesPerDay: terms.entriesPerDay,
      entriesPerPlayer: terms.entriesPerPlayer,
    });

    // A campaign that has been spent since it was read has kept its version.
    const isStale = outcome === "STALE" || (refusals.includes("CLOSED") && (isOpen || cached !== undefined));
    if (isStale) {
      this.#known.delete(attempt.campaignId);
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

    // Only an ending is counted by its day.
    const campaign = (!game.ended && this.#known.get(campaignId)) || (await this.#campaigns.find(campaignId));
    if (campaign)
      await releaseHolds(
        this.#redis,
        { ...game, campaignId },
        game.ended ? dayOf(campaign.terms, campaign.readAt).date : "",
      );
  }

  /** The currency in which a campaign pays, and its day as YYYY-MM-DD. */
  async today(campaignId: string): Promise<{ currency: string; date: string }> {
    const { terms, today } = await this.#read(campaignId);
    return { currency: terms.currency, date: today.date };
  }

  async #read(campaignId: string): Promise<Known> {
    const campaign = await this.#campaigns.get(campaignId);
    const known = { ...campaign, today: dayOf(campaign.terms, campaign.readAt) };
    this.#known.set(campaignId, known);
    return known;
  }
}

function refusal(cause: SeatRefusal, { id, terms, state, today }: Known, gameId: string): RpcError {
  switch (cause) {
    case "GUEST":
      return new RpcError("NOT_ALLOWED", `campaign ${id} takes no guests; sign in with an account`, {
        metadata: { campaign_id: id },
      });
    case "CLOSED":
      return closedCampaignError(id, state);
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
    case "TOTAL_LIMIT":
      return new RpcError("ENTRY_LIMIT_REACHED", `you have used all your entries to campaign ${id}`, {
        metadata: { campaign_id: id, limit: String(terms.entriesPerPlayer) },
      });
    case "DAY_LIMIT": {
      const { nextEntryTime } = allowance(terms, { today: terms.entriesPerDay, inAll: 0 }, today);
      const next = nextEntryTime && { next_entry_time: new Date(nextEntryTime).toISOString() };
      return new RpcError("ENTRY_LIMIT_REACHED", `you have used today's entries to campaign ${id}`, {
        metadata: { campaign_id: id, limit: String(terms.entriesPerDay), ...next },
      });
    }
  }
}
