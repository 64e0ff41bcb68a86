import pLimit from "p-limit";
import type { LaddersClient } from "../../packages/client/src/index.js";
import { MAX_SEATS } from "../../packages/rules/src/index.js";
import { keys } from "../../services/game-service/src/keys.js";
import { compareInTurns, type Figures, startMeter } from "../measure/meter.js";
import { CAMPAIGN_ID, checkEqual, type Retailer, waitUntil, withCampaign } from "./retailer.js";

const JOINS_PER_TURN = 250;
const TURNS = { warmUp: 2, measured: 6 };
const JOINS_AT_ONCE = 20;

/** So large that nobody is refused. */
const BUDGET_CENTS = 1_000_000_000_000;

export const MEASURED_JOINS = JOINS_PER_TURN * TURNS.measured;

/** Prepares what isn't measured, and returns how each customer joins. An empty id is no campaign. */
type WayToJoin = (
  retailer: Retailer,
  campaignId: string,
) => Promise<(customer: LaddersClient, index: number) => Promise<unknown>>;

const byQuickJoin: WayToJoin = async (_, campaignId) => (customer) => customer.game.quickJoin({ campaignId });

const byGameId: WayToJoin = async ({ operator }, campaignId) => {
  const lobbies = await Promise.all(
    Array.from({ length: JOINS_PER_TURN / MAX_SEATS }, () =>
      operator.game.createGame({ campaignId, autoStartPlayers: MAX_SEATS }),
    ),
  );
  return (customer, index) => customer.game.joinGame({ gameId: lobbies[index % lobbies.length]?.game?.id });
};

/** New customers fill standard paying games of five, which then start. Nobody rolls. */
export async function measureJoinCost(): Promise<Figures> {
  const [quickJoinCpuUs, campaignQuickJoinCpuUs] = await compareJoins(byQuickJoin);
  const [joinGameCpuUs, campaignJoinGameCpuUs] = await compareJoins(byGameId);

  return {
    quickJoinCpuUs,
    campaignQuickJoinCpuUs,
    quickJoinRatio: campaignQuickJoinCpuUs / quickJoinCpuUs,
    joinGameCpuUs,
    campaignJoinGameCpuUs,
    joinGameRatio: campaignJoinGameCpuUs / joinGameCpuUs,
  };
}

/** The CPU of an ordinary join, and of one to a campaign. */
function compareJoins(way: WayToJoin): Promise<[number, number]> {
  return withCampaign(BUDGET_CENTS, async (retailer) => {
    const costs = await compareInTurns(
      TURNS,
      () => cpuUsPerJoin(retailer, way, ""),
      () => cpuUsPerJoin(retailer, way, CAMPAIGN_ID),
    );

    const { entries } = await retailer.operator.campaign.getCampaignReport({ campaignId: CAMPAIGN_ID });
    checkEqual("the entries", { joins: JOINS_PER_TURN * (TURNS.warmUp + TURNS.measured), report: entries });
    return costs;
  });
}

async function cpuUsPerJoin(retailer: Retailer, way: WayToJoin, campaignId: string): Promise<number> {
  const { stack, newCustomers } = retailer;
  const customers = await newCustomers(JOINS_PER_TURN);
  const join = await way(retailer, campaignId);

  const readMeter = startMeter(stack);
  await pLimit(JOINS_AT_ONCE).map(customers, join);
  // A game that starts lowers its holds after the answer, and that is part of what its joins cost.
  await waitUntil("the holds to be lowered", async () => !(await stack.redis.exists(keys.timers("holds"))));
  return readMeter().serverCpuUs / JOINS_PER_TURN;
}
