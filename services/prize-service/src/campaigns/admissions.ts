import { proto } from "@ladders/contracts";
import { closedCampaignError, type RedisConnection, RpcError } from "@ladders/service-kit";
import { LRUCache } from "lru-cache";
import { type GameReport, holdSeat, releaseHolds, type SeatRequest } from "../ledger/holds.js";
import type { Campaigns } from "./campaigns.js";
import { allowance, type Campaign, dayOf, smallestGameCents } from "./terms.js";

const BUSY_RETRY_MS = 1000;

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

  /** Takes an entry and a hold. Returns false if the game has been reported in a state that no longer takes the join. */
  async hold(seat: SeatRequest, isGuest: boolean): Promise<boolean> {
    const cached = this.#known.get(seat.campaignId);
    const campaign = cached ?? (await this.#read(seat.campaignId));
    const { terms, version, state, today, readAt } = campaign;

    const isOpen = state === proto.CampaignState.CAMPAIGN_STATE_OPEN;
    const changeTimes = [today.endTime, terms.startTime, terms.endTime ?? 0].filter((time) => time > readAt);
    const outcome = await holdSeat(this.#redis, seat, {
      version,
      validUntil: Math.min(...changeTimes),
      date: today.date,
      takesPlayer: isOpen && (terms.allowGuests || !isGuest),
      smallestGameCents: smallestGameCents(terms),
      entriesPerDay: terms.entriesPerDay,
      entriesPerPlayer: terms.entriesPerPlayer,
    });

    if (outcome === "HELD" || outcome === "OVERTAKEN") return outcome === "HELD";
    if (outcome === "CLOSED" && isGuest && !terms.allowGuests) throw guestRefusal(seat);
    if (outcome === "CLOSED" && !isOpen && !cached) throw closedCampaignError(seat.campaignId, state);
    if (outcome !== "CLOSED" && outcome !== "STALE") throw refusal(outcome, campaign, seat);

    this.#known.delete(seat.campaignId);
    return this.hold(seat, isGuest);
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

function guestRefusal({ campaignId }: SeatRequest): RpcError {
  return new RpcError("NOT_ALLOWED", `campaign ${campaignId} takes no guests; sign in with an account`, {
    metadata: { campaign_id: campaignId },
  });
}

function refusal(
  outcome: "TABLE_TOO_RICH" | "TOTAL_LIMIT" | "DAY_LIMIT" | "BUSY",
  { id, terms, today }: Known,
  { gameId }: SeatRequest,
): RpcError {
  switch (outcome) {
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
          metadata: { campaign_id: id, retry_after_ms: String(BUSY_RETRY_MS) },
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
