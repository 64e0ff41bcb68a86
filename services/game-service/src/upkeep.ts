import { type GrpcServer, RpcError, repeat } from "@ladders/service-kit";
import { countGames } from "./alarms/alarm-index.js";
import { ringAlarm } from "./alarms/ring-alarm.js";
import { createRush } from "./alarms/rush.js";
import { startSweep } from "./alarms/sweep.js";
import { liveGames, storedGames, unpaidGames } from "./metrics.js";
import type { Parts } from "./parts.js";

const HEARTBEAT_MS = 250;
const REFRESH_MS = 2000;

/** Starts all that a replica does without being called. `ready` resolves when it first reaches Redis. */
export function startUpkeep(
  parts: Parts,
  server: GrpcServer,
): { ready: Promise<void>; stop(): Promise<void> } {
  const { clock, rooms, jobs, redis, prizeTerms } = parts;
  let isStopping = false;
  let onReady = () => {};
  const ready = new Promise<void>((resolve) => {
    onReady = resolve;
  });

  function setOutage(why: string | undefined): void {
    server.setServing(why === undefined);
    rooms.setOutage(why === undefined ? undefined : new RpcError("UNAVAILABLE", why));
    if (why === undefined) onReady();
  }

  async function beat(): Promise<void> {
    const why = await clock.beat().then(
      () => undefined,
      () => "this replica has lost Redis; retry",
    );
    if (!isStopping) setOutage(why);
  }

  async function updateGauges(): Promise<void> {
    const { live, unpaid, stored } = await countGames(redis);
    liveGames.set(live);
    unpaidGames.set(unpaid);
    storedGames.set(stored);
  }

  const rush = createRush(parts);
  jobs.startWorkers(async (alarm) => {
    if (alarm.kind === "clock") await rush();
    return ringAlarm(parts, alarm);
  });

  const stops = [
    repeat(HEARTBEAT_MS, beat),
    repeat(REFRESH_MS, () => updateGauges().catch(() => {})),
    repeat(REFRESH_MS, () => prizeTerms.refresh()),
    startSweep(parts),
  ];

  return {
    ready,
    async stop() {
      isStopping = true;
      setOutage("this replica is stopping; retry");
      await Promise.all(stops.map((stop) => stop()));
    },
  };
}
