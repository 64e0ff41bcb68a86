import { setTimeout as sleep } from "node:timers/promises";
import { watchGame } from "@ladders/client";
import pLimit from "p-limit";
import { sumMetric } from "../../support/read-metric.js";
import { collect, kindOf, onBoard, withClock } from "../../support/table.js";
import { waitUntil } from "../../support/wait-until.js";
import { measureOn } from "./measurement.js";

const TARGET_MS = 6000;
const OUTAGE_MS = 6000;
const WAKING_MS = 1000;
const CONCURRENCY = 100;

const CLOCK_TIMERS = "ladders:alarms:clock";

/** A turn has to outlast the setting up of all the games. */
const TURN_MS_PER_GAME = 5;
const LEAST_TURN_MS = 10_000;

/**
 * An outage gives every idle player the same deadline, to the millisecond. The figure is the time from that
 * deadline until no game has a clock timer, which a game loses only after the commit that ends it.
 */
export function measureEvictionBurst({ cluster, games, replicas }) {
  const turnMs = Math.max(LEAST_TURN_MS, games * TURN_MS_PER_GAME);

  return measureOn({ cluster, replicas: { game: replicas } }, async (stack, redis) => {
    const gameIds = await startIdleGames(stack, games, turnMs);

    for (const replica of stack.processes.game) replica.signal("SIGSTOP");
    await sleep(OUTAGE_MS);
    for (const replica of stack.processes.game) replica.signal("SIGCONT");
    await sleep(WAKING_MS);

    const { game } = await stack.anonymous.game.getGame({ gameId: gameIds.at(-1) });
    const deadline = game.seats[0].deadline.getTime();
    console.error(`Waiting ${Math.round((deadline - Date.now()) / 1000)} s for the deadline`);
    await sleep(deadline - Date.now() - 200);
    const before = await cpuSeconds(stack, redis);

    await waitUntil("the evictions", async () => !(await redis.client.exists(CLOCK_TIMERS)));
    const storedWithinMs = Date.now() - deadline;
    const after = await cpuSeconds(stack, redis);

    const together = await countEvictedAt(stack, gameIds, deadline);
    return {
      figures: {
        "games with that same deadline": together,
        "every eviction stored within, ms": storedWithinMs,
        "CPU of the replicas, ms": Math.round(1000 * (after.replicas - before.replicas)),
        "CPU of Redis, ms": Math.round(1000 * (after.redis - before.redis)),
      },
      meetsTarget: together === games && storedWithinMs <= TARGET_MS,
    };
  });
}

async function startIdleGames(stack, count: number, turnMs: number): Promise<string[]> {
  const players = await Promise.all(["Ann", "Ben"].map((name) => stack.newPlayer(name)));
  const request = { ...onBoard(), ...withClock(turnMs), autoStartPlayers: 2 };
  const limit = pLimit(CONCURRENCY);

  console.error(`Starting ${count} games`);
  const gameIds = await limit.map(Array(count).keys(), async () => {
    const gameId = (await players[0].game.createGame(request)).game.id;
    await players[0].game.joinGame({ gameId });
    return gameId;
  });
  await limit.map(gameIds, (gameId) => players[1].game.joinGame({ gameId }));
  return gameIds;
}

async function cpuSeconds({ processes }, { servers }) {
  const reports = await Promise.all(servers.map(({ client }) => client.info("cpu")));
  const times = [...reports.join().matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)];

  return {
    replicas: await sumMetric(processes.game, "process_cpu_seconds_total"),
    redis: times.reduce((sum, [, seconds]) => sum + Number(seconds), 0),
  };
}

/** Counts the games whose logs show two players evicted for missing this deadline. */
async function countEvictedAt(stack, gameIds: string[], deadline: number): Promise<number> {
  let count = 0;

  await pLimit(CONCURRENCY).map(gameIds, async (gameId) => {
    const log = await collect(watchGame(stack.anonymous, gameId));
    const shown = log.findLast((event) => kindOf(event) === "deadlinesExtended")?.seatUpdates[0].deadline;
    const evictions = log.filter((event) => kindOf(event) === "playerEvicted" && event.time > shown);
    if (shown?.getTime() === deadline && evictions.length === 2) count++;
  });
  return count;
}
