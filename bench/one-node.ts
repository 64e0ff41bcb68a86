// What does not spread over a cluster, and how much of it one node can do.
import { randomBytes } from "node:crypto";
import pLimit from "p-limit";
import { MAX_SEATS, STANDARD_PRIZE_TABLE, topPrizeCents } from "../packages/rules/src/index.js";
import {
  createLogger,
  RedisConnection,
  RedisTime,
  readRedisSettings,
  SortedSets,
} from "../packages/service-kit/src/index.js";
import { Scheduler } from "../packages/service-kit/src/timers/scheduler.js";
import { CAMPAIGN_ID, type Retailer, ROOMY_BUDGET_CENTS, withCampaign } from "./campaign/retailer.js";
import { startRedis } from "./ladders/stack.js";
import { type Figures, startMeter } from "./measure/meter.js";

const GAMES = 4000;
const TIMERS = 10_000;
const AT_ONCE = 50;

export async function measureOneNode(): Promise<Figures> {
  return {
    ...(await measureTimers()),
    ...(await withCampaign(ROOMY_BUDGET_CENTS, async (retailer) => ({
      ledgerGamesPerSecond: await measureLedger(retailer),
    }))),
  };
}

/** Redis runs commands on one core, so a second of its CPU is the most that a node has. The callers here can't fill that. */
async function perRedisSecond(
  redisPid: number | undefined,
  count: number,
  work: (id: string) => Promise<unknown>,
) {
  const ids = Array.from({ length: count }, () => randomBytes(8).toString("hex"));
  const readMeter = startMeter({ serverPids: [], redisPid });

  await pLimit(AT_ONCE).map(ids, work);
  return count / (readMeter().serverCpuUs / 1e6);
}

/** The dearest kind of game: a campaign's, with a hold for each seat, their lowering at the start, and a payout. */
function measureLedger({ service, stack }: Retailer): Promise<number> {
  const campaignId = CAMPAIGN_ID;
  const cents = topPrizeCents(STANDARD_PRIZE_TABLE);

  return perRedisSecond(stack.redisPid, GAMES, async (gameId) => {
    const playerIds = Array.from({ length: MAX_SEATS }, (_, seat) => `${gameId}-${seat}`);
    const winners = [{ playerId: playerIds[0], name: "Bench", moves: 20 }];

    await service.campaign.holdSeats({
      seats: playerIds.map((playerId) => ({ campaignId, gameId, playerId, cents })),
    });
    await service.campaign.releaseHolds({
      games: [{ campaignId, gameId, playerIds, sequence: 7, mostCents: cents }],
    });
    await service.prize.settleGame({ campaignId, gameId, playerIds, winners, shortestMoves: 7 });
  });
}

/** An index takes every timer's entry and its removal. A queue takes only the timers that come near and fire. */
async function measureTimers(): Promise<Figures> {
  const server = await startRedis();
  const log = createLogger("bench", "silent");
  const redis = new RedisConnection(readRedisSettings({ LADDERS_REDIS_URL: server.url }), log);
  await redis.firstAttempt();

  const time = new RedisTime(redis);
  const options = {
    kinds: { bench: { index: "bench", queue: "bench" } },
    concurrency: { bench: 200 },
    graceMs: 4000,
  };
  const scheduler = new Scheduler(redis, new SortedSets(redis), time, log, options);
  const timerOf = (id: string, inMs: number) => ({ kind: "bench", id, dueAt: time.now() + inMs }) as const;

  const onFired = new Map<string, () => void>();
  scheduler.start(async ({ id }) => void onFired.get(id)?.());

  try {
    return {
      indexedTimersPerSecond: await perRedisSecond(server.pid, TIMERS, async (id) => {
        await scheduler.add([timerOf(id, 60_000)]);
        await scheduler.remove([timerOf(id, 60_000)]);
      }),
      firedTimersPerSecond: await perRedisSecond(server.pid, TIMERS, async (id) => {
        const timer = timerOf(id, 10);
        await scheduler.add([timer]);
        await new Promise<void>((resolve) => {
          onFired.set(id, resolve);
          scheduler.arm(timer);
        });
      }),
    };
  } finally {
    await scheduler.stop();
    redis.close();
    await server.stop();
  }
}
