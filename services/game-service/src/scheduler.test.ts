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

it("one sweep finds the overdue timers of every kind, and reads the time and each queue's length once", async () => {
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

  const time = new RedisTime(redis);
  const kinds = { a: { queue: "shared" }, b: { queue: "shared" }, c: { queue: "own" } };
  const options = { kinds, concurrency: { shared: 1, own: 1 }, graceMs: 0 };
  const scheduler = new Scheduler(redis, new SortedSets(redis), time, log, options);
  await scheduler.add(Object.keys(kinds).map((kind) => ({ kind, subjectId: "game", since: 0, dueAt: 0 })));

  // A worker would read its queue's length too.
  vi.spyOn(JobQueue.prototype, "work").mockReturnValue();
  const runNow = vi.spyOn(JobQueue.prototype, "runNow").mockReturnValue();
  const countWaiting = vi.spyOn(JobQueue.prototype, "countWaiting");
  const readTime = vi.spyOn(time, "read");

  scheduler.start(vi.fn());
  await scheduler.stop();

  expect(runNow.mock.calls.flat().toSorted()).toEqual(["a.game.0", "b.game.0", "c.game.0"]);
  expect(readTime).toHaveBeenCalledTimes(1);
  expect(countWaiting).toHaveBeenCalledTimes(2);
});
