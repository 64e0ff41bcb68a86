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

/** By then most players have used their entries, and the budget might never be spent. */
const MOST_LIMIT_REFUSALS = 150;

const ZONES = ["Pacific/Honolulu", "America/Lima", "UTC", "Asia/Dhaka", "Pacific/Guam"];

const CAMPAIGN_REFUSALS = ["CAMPAIGN_BUSY", "CAMPAIGN_SPENT", "ENTRY_LIMIT_REACHED"];

export type Campaign = Awaited<ReturnType<typeof openCampaign>>;

/** Returns how to get a series' open campaign. A new one, with the next number, opens as soon as the last is over. */
export function series<Open extends { isOver(): boolean }>(
  open: (number: number) => Promise<Open>,
): () => Promise<Open> {
  let count = 0;
  let latest: Promise<Open> | undefined;

  return async () => {
    const asked = latest;
    const isOver = !asked || (await asked).isOver();
    if (isOver && latest === asked) latest = open(++count);
    return latest;
  };
}

export async function openCampaign(clients: Clients, id: string, topPrizes: number, random: Random) {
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
    isOver: () => history.wasToldSpent || limitRefusals > MOST_LIMIT_REFUSALS,

    /** So few that they race for their last entries. Newcomers take their places, or the budget would never run out. */
    customers(): LaddersClient[] {
      const first = Math.floor(limitRefusals / REFUSALS_PER_NEW_CUSTOMER);
      return Array.from({ length: CUSTOMERS_AT_A_TIME }, (_, index) => queue[(first + index) % queue.length]);
    },

    /** Resolves with undefined, and counts the reason, if the campaign refuses the call or it fails for one of `reasons`. */
    async ask<Result>(
      call: Promise<Result>,
      reasons: readonly string[] = [],
      onRefusal?: (reason: string) => void,
    ): Promise<Result | undefined> {
      try {
        return await call;
      } catch (error) {
        const reason = error instanceof LaddersError ? error.reason : "";
        if (!CAMPAIGN_REFUSALS.includes(reason) && !reasons.includes(reason)) throw error;

        outcomes[reason] = (outcomes[reason] ?? 0) + 1;
        onRefusal?.(reason);
        if (reason === "ENTRY_LIMIT_REACHED") limitRefusals++;
        if (reason === "CAMPAIGN_SPENT") history.wasToldSpent = true;
        return undefined;
      }
    },
  };
}

export async function readEntriesLeft(players: readonly LaddersClient[], campaignId: string) {
  const pairs = players.map(async ({ playerId, campaign }) => {
    const { entriesLeft } = await campaign.getCampaign({ campaignId });
    return [playerId, entriesLeft];
  });
  return Object.fromEntries(await Promise.all(pairs));
}

/** A time zone in which it is about noon, so that no run crosses a midnight. */
export function zoneAtNoon(): { timeZone: string; date: string } {
  const clocks = ZONES.map((timeZone) => {
    // Swedish writes a time as 2030-01-31 12:00:00.
    const [date, time] = new Date().toLocaleString("sv", { timeZone }).split(" ");
    return { timeZone, date, hoursFromNoon: Math.abs(Number.parseInt(time, 10) - 12) };
  });
  return clocks.sort((one, other) => one.hoursFromNoon - other.hoursFromNoon)[0];
}
