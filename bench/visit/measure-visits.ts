import { setTimeout as sleep } from "node:timers/promises";
import { CAMPAIGN_ID, checkEqual } from "../campaign/retailer.js";
import { ONE_PROCESS, startSite } from "../ladders/site.js";
import type { Figures } from "../measure/meter.js";
import { runToEnd, type Servers } from "../measure/processes.js";
import type { VisitPlan } from "./customers.js";

const SAVE_PROFILE_MS = 3000;

export const VISITS = { atOnce: 500, warmUpVisits: 1500, measuredVisits: 2500, thinkMs: 0 };
export const THINKING_VISITS = { ...VISITS, measuredVisits: 1500, thinkMs: 1000 };
export const CROWD = { customers: 10_000, seconds: 10, thinkMs: 1000 };

/** Has a process of customers measure a server that has just started, and then stops it. */
export async function measureVisits(
  servers: Servers,
  customer: string,
  work: typeof VISITS,
): Promise<Figures> {
  const { address, env, serverPids, redisPid, profiledPids, stop } = servers;
  const plan: VisitPlan = { ...work, customer, address, serverPids, redisPid, profiledPids };

  try {
    const figures = await runToEnd({ args: ["bench/visit/customers.ts", JSON.stringify(plan)], env });
    if (profiledPids.length > 0) await sleep(SAVE_PROFILE_MS);
    return JSON.parse(figures);
  } finally {
    await stop();
  }
}

/** Everybody in the crowd has one entry, and plays to the payout. A lost entry or wrong books fail the run. */
export async function measureCrowd(): Promise<Figures> {
  const { address, env, operator, stop } = await startSite(ONE_PROCESS);

  try {
    const figures = JSON.parse(await runToEnd({ args: ["bench/visit/crowd.ts", address], env }));

    const { entries, players } = await operator.campaign.getCampaignReport({ campaignId: CAMPAIGN_ID });
    const { faults, heldGameIds } = await operator.prize.auditLedger({});
    checkEqual("the entries", { customers: CROWD.customers, entries, players });
    checkEqual("the faults and holds", { none: 0, faults: faults.length, holds: heldGameIds.length });
    return figures;
  } finally {
    await stop();
  }
}
