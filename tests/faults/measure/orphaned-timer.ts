import { readMetric } from "../../support/read-metric.js";
import { setTable, withClock } from "../../support/table.js";
import { waitUntil } from "../../support/wait-until.js";
import { measureOn } from "./measurement.js";

const TARGET_MS = 10_000;
const TURN_MS = 15_000;

/** Kills a replica between taking a game's timer job and storing the eviction. The other has to make up for it. */
export function measureOrphanedTimer({ cluster }) {
  return measureOn({ cluster, proxied: true, replicas: { game: 2 } }, async (stack, redis) => {
    const [holder, survivor] = stack.processes.game;
    const { gameId, read } = await setTable(stack, withClock(TURN_MS));
    const deadline = (await read()).seats[0].deadline.getTime();

    // With the survivor frozen the job goes to the holder, who has to load the game, and gets no reply.
    await holder.restart();
    survivor.signal("SIGSTOP");
    const proxy = redis.proxies[await redis.indexOf(`{${gameId}}`)];
    await proxy.withholdReply(new RegExp(`\\{${gameId}\\}:log`), AbortSignal.timeout(2 * TURN_MS));
    await holder.stop("SIGKILL");

    const heldJobs = await redis.client.llen("ladders:{timers}:timers:active");
    survivor.signal("SIGCONT");
    await waitUntil(
      "the eviction",
      async () => (await readMetric(survivor, "ladders_evictions_total")) === 2,
    );

    const lateMs = Date.now() - deadline;
    return {
      figures: {
        "jobs that the dead replica held": heldJobs,
        "eviction stored after its deadline, ms": lateMs,
      },
      meetsTarget: heldJobs === 1 && lateMs <= TARGET_MS,
    };
  });
}
