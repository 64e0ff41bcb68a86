import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPrivateRedis } from "@ladders/private-redis";
import { createLogger, RedisConnection, readRedisSettings } from "@ladders/service-kit";
import { JobQueue } from "@ladders/service-kit/job-queue";
import { expect, it, onTestFinished, vi } from "vitest";
import { RedisTime } from "./redis-time.js";
import { Scheduler } from "./scheduler.js";
import { SortedSets } from "./sorted-sets.js";

async function openRedis() {
  const folder = mkdtempSync(join(tmpdir(), "ladders-sweep-"));
  const server = await startPrivateRedis({ folder });
  const log = createLogger("test", "silent");
  const redis = new RedisConnection(readRedisSettings({ LADDERS_REDIS_URL: server.url }), log);
  onTestFinished(async () => {
    vi.restoreAllMocks();
    redis.close();
    await server.stop();
    rmSync(folder, { recursive: true });
  });
  await expect.poll(() => redis.client.status).toBe("ready");

  // A worker would read its queue's length too, and run the jobs.
  vi.spyOn(JobQueue.prototype, "work").mockReturnValue();
  return { redis, log, time: new RedisTime(redis) };
}

it("one sweep finds the overdue timers of every kind, and reads the time and each queue's length once", async () => {
  const { redis, log, time } = await openRedis();
  const kinds = { a: { queue: "shared" }, b: { queue: "shared" }, c: { queue: "own" } };
  const options = { kinds, concurrency: { shared: 1, own: 1 }, graceMs: 0 };
  const scheduler = new Scheduler(redis, new SortedSets(redis), time, log, options);
  await scheduler.add(Object.keys(kinds).map((kind) => ({ kind, subjectId: "game", since: 0, dueAt: 0 })));

  const runNow = vi.spyOn(JobQueue.prototype, "runNow").mockReturnValue();
  const countWaiting = vi.spyOn(JobQueue.prototype, "countWaiting");
  const readTime = vi.spyOn(time, "read");

  scheduler.start(vi.fn());
  await scheduler.stop();

  expect(runNow.mock.calls.flat().toSorted()).toEqual(["a.game.0", "b.game.0", "c.game.0"]);
  expect(readTime).toHaveBeenCalledTimes(1);
  expect(countWaiting).toHaveBeenCalledTimes(2);
});

it("a distant timer gets its job when it has come near, from one replica, and never so near that its commit may be pending", async () => {
  const { redis, log, time } = await openRedis();
  const options = { kinds: { a: { queue: "own" } }, concurrency: { own: 1 }, graceMs: 4000 };
  const newScheduler = () => new Scheduler(redis, new SortedSets(redis), time, log, options);
  const add = vi.spyOn(JobQueue.prototype, "add").mockReturnValue();
  const setTime = (now) => {
    vi.spyOn(time, "now").mockReturnValue(now);
    vi.spyOn(time, "read").mockResolvedValue({ now });
  };

  async function jobsOfSweepAt(now) {
    const scheduler = newScheduler();
    setTime(now);
    scheduler.start(vi.fn());
    await scheduler.stop();
    return add.mock.calls.splice(0);
  }

  const scheduler = newScheduler();
  onTestFinished(() => scheduler.stop());
  const timer = (subjectId, dueAt) => ({ kind: "a", subjectId, since: 0, dueAt });
  await scheduler.add([timer("pending", 53_000), timer("distant", 120_000), timer("later", 121_000)]);
  setTime(50_000);
  scheduler.arm(timer("distant", 120_000));

  expect(await jobsOfSweepAt(50_000)).toEqual([]);
  expect(await jobsOfSweepAt(110_000)).toEqual([["a.distant.0", 10_000]]);
  expect(await jobsOfSweepAt(110_000)).toEqual([]);
  expect(await jobsOfSweepAt(112_000)).toEqual([["a.later.0", 9000]]);
});
