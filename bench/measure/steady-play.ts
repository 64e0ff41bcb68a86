import type { Contender } from "../contenders.js";
import type { Plan } from "../players/main.js";
import type { Workload } from "../work.js";
import type { Figures } from "./meter.js";
import { runToEnd } from "./processes.js";

export interface RunOptions {
  readonly seconds: number;
  readonly ledgerEntries: number;
  /** How the paths of this run's CPU profiles begin, if any are wanted. */
  readonly profilePrefix: string | undefined;
}

/** Starts a contender afresh, and has a process of players measure it. */
export async function measureSteadyPlay(
  { start, driver, variant, isPeer }: Contender,
  workload: Workload,
  { seconds, profilePrefix }: RunOptions,
): Promise<Figures> {
  const profileOf = (name: string) =>
    profilePrefix && !isPeer ? `${profilePrefix}.${name}.cpuprofile` : undefined;

  const servers = await start(workload, profileOf("game-service"));
  const { address, socketUrl, env, serverPids, redisPid, replicaPid, profiledPids, stop } = servers;
  const plan: Plan = {
    driver,
    variant,
    address,
    socketUrl,
    workload,
    seconds,
    serverPids,
    redisPid,
    replicaPid,
    profiledPids,
  };
  const args = ["bench/players/main.ts", JSON.stringify(plan)];

  return JSON.parse(await runToEnd({ args, env, profileFile: profileOf("client") }).finally(stop));
}
