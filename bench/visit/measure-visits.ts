import { setTimeout as sleep } from "node:timers/promises";
import type { Figures } from "../measure/meter.js";
import { runToEnd, type Servers } from "../measure/processes.js";
import type { VisitPlan } from "./customers.js";

const SAVE_PROFILE_MS = 3000;

export const VISITS = { atOnce: 500, warmUpVisits: 1500, measuredVisits: 2500, thinkMs: 0 };
export const THINKING_VISITS = { ...VISITS, measuredVisits: 1500, thinkMs: 1000 };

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
