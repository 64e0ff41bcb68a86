// Campaigns whose budgets and entry limits are so tight that customers keep running into them.
import { type LaddersClient, LaddersError } from "@ladders/client";
import type { CampaignHistory } from "../checker/history.js";
import type { Clients } from "./clients.js";
import type { Random } from "./random.js";

/** Every prize is close to the top one, so a hold that is too small soon shows as a winner who can't be paid. */
const PRIZE_TABLE = { winnerCents: 1000, bumperCents: [300, 200, 100] };
const TOP_PRIZE_CENTS = 1300;

const CUSTOMERS_AT_A_TIME = 7;
const REFUSALS_PER_NEW_CUSTOMER = 2;
const HOUR_MS = 3600_000;

const CAMPAIGN_REFUSALS = ["CAMPAIGN_BUSY", "CAMPAIGN_SPENT", "ENTRY_LIMIT_REACHED"];

export type Campaign = Awaited<ReturnType<typeof openCampaign>>;

/** Returns how to get the series' open campaign. A new one opens as soon as anybody is told that the last is spent. */
export function campaignSeries(clients: Clients, name: string, random: Random): () => Promise<Campaign> {
  let count = 0;
  let latest: Promise<Campaign> | undefined;

  return async () => {
    const asked = latest;
    const isOver = !asked || (await asked).history.wasToldSpent;
    if (isOver && latest === asked) {
      // The first is the smallest, so that even a short run sees one spent.
      const topPrizes = ++count === 1 ? 4 : random.between(4, 12);
      latest = openCampaign(clients, `${name}-${count}`, topPrizes, random);
    }
    return latest;
  };
}

async function openCampaign(clients: Clients, id: string, topPrizes: number, random: Random) {
  const { operator, outcomes, signal } = clients;
  const { timeZone, date } = zoneAtNoon();
  const budgetCents = topPrizes * TOP_PRIZE_CENTS + random.between(0, TOP_PRIZE_CENTS - 1);
  const entryLimit = random.between(1, 3);
  const limitName = random.pick(["entriesPerDay", "entriesPerPlayer"]);
  const queue = random.shuffle(clients.players);
  let limitRefusals = 0;

  const terms = { id, budgetCents, prizeTable: PRIZE_TABLE };
  await operator.campaign.createCampaign(
    { campaign: { ...terms, timeZone, [limitName]: entryLimit } },
    { signal },
  );
  const history: CampaignHistory = { ...terms, entryLimit, date, wasToldSpent: false };
  clients.campaigns.push(history);

  return {
    id,
    history,

    /** So few that they race for their last entries. Newcomers take their places, or the budget would never run out. */
    customers(): LaddersClient[] {
      const first = Math.floor(limitRefusals / REFUSALS_PER_NEW_CUSTOMER);
      return Array.from({ length: CUSTOMERS_AT_A_TIME }, (_, index) => queue[(first + index) % queue.length]);
    },

    /** Resolves with undefined, and counts the reason, if the campaign refuses the call or it fails for one of `reasons`. */
    async ask<Result>(call: Promise<Result>, reasons: readonly string[] = []): Promise<Result | undefined> {
      try {
        return await call;
      } catch (error) {
        const reason = error instanceof LaddersError ? error.reason : "";
        if (!CAMPAIGN_REFUSALS.includes(reason) && !reasons.includes(reason)) throw error;

        outcomes[reason] = (outcomes[reason] ?? 0) + 1;
        if (reason === "ENTRY_LIMIT_REACHED") limitRefusals++;
        if (reason === "CAMPAIGN_SPENT") history.wasToldSpent = true;
        return undefined;
      }
    },
  };
}

/** A time zone in which it is about noon, so that no run crosses a midnight. */
function zoneAtNoon(): { timeZone: string; date: string } {
  const now = Date.now();
  const hoursAhead = 12 - new Date(now).getUTCHours();

  return {
    // These names have the opposite sign to their offsets.
    timeZone: `Etc/GMT${hoursAhead > 0 ? "-" : "+"}${Math.abs(hoursAhead)}`,
    date: new Date(now + hoursAhead * HOUR_MS).toISOString().slice(0, 10),
  };
}
