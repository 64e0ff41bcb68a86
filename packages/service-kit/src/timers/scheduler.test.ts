import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPrivateRedis } from "@ladders/private-redis";
import { expect, it, onTestFinished, vi } from "vitest";
import { createLogger, RedisConnection, RedisTime, readRedisSettings, SortedSets } from "../index.js";
import { JobQueue } from "./job-queue.js";
import { Scheduler } from "./scheduler.js";

/** Returns how to make a replica's scheduler. */
async function openRedis(graceMs) {
  const folder = mkdtempSync(join(tmpdir(), "ladders-sweep-"));
  const server = await startPrivateRedis({ folder });
  const log = createLogger("test", "silent");
  const redis = new RedisConnection(readRedisSettings({ LADDERS_REDIS_URL: server.url }), log);
  const time = new RedisTime(redis);
  onTestFinished(async () => {
    redis.close();
    await server.stop();
    rmSync(folder, { recursive: true });
  });
  await expect.poll(() => redis.client.status).toBe("ready");

  function newScheduler() {
    const kinds = { a: { index: "a", queue: "own" }, b: { index: "{b}:index", queue: "own", isLazy: true } };
    const scheduler = new Scheduler(redis, new SortedSets(redis), time, log, {
      kinds,
      concurrency: { own: 1 },
      graceMs,
    });
    onTestFinished(() => scheduler.stop());
    return scheduler;
  }
  return { time, newScheduler };
}

it("a timer of any kind and id fires although nobody armed it, is retried when it fails, and is then gone", async () => {
  const scheduler = (await openRedis(0)).newScheduler();
  const ids = ["7", "auth0|a:b.c %"];
  await scheduler.add(["a", "b"].map((kind, index) => ({ kind, id: ids[index], dueAt: 0 })));
  const fire = vi.fn().mockRejectedValueOnce(new Error("not yet"));

  scheduler.start(fire);

  await expect.poll(async () => (await scheduler.count("a")) + (await scheduler.count("b"))).toBe(0);
  expect(new Set(fire.mock.calls.map(([{ id }]) => id))).toEqual(new Set(ids));
  expect(fire).toHaveBeenCalledTimes(3);
});

it("a timer that has been removed or moved later doesn't fire, and one that is moved while it fires stays", async () => {
  const { time, newScheduler } = await openRedis(0);
  const scheduler = newScheduler();
  const later = time.now() + 3_600_000;
  const fire = vi.fn(({ id }) => scheduler.add([{ kind: "a", id, dueAt: later }]));
  await scheduler.add([
    { kind: "a", id: "moved", dueAt: later },
    { kind: "a", id: "due", dueAt: 0 },
  ]);

  const nextTimes = await Promise.all(
    ["removed", "moved", "due"].map((id) => scheduler.fireIfDue("a", id, fire)),
  );

  expect(nextTimes).toEqual([undefined, later, later]);
  expect(fire.mock.calls).toMatchObject([[{ id: "due" }]]);
});

it("a distant timer gets its job when it has come near, from one replica, and never so near that its commit may be pending", async () => {
  const { time, newScheduler } = await openRedis(4000);
  vi.spyOn(JobQueue.prototype, "work").mockReturnValue();
  vi.spyOn(JobQueue.prototype, "runNow").mockReturnValue();
  const add = vi.spyOn(JobQueue.prototype, "add").mockReturnValue();

  async function jobsOfSweepAt(now) {
    const scheduler = newScheduler();
    vi.spyOn(time, "now").mockReturnValue(now);
    vi.spyOn(time, "ask").mockResolvedValue(now);
    scheduler.start(vi.fn());
    await scheduler.stop();
    return add.mock.calls.splice(0);
  }

  const timer = (id, dueAt) => ({ kind: "a", id, dueAt });
  await newScheduler().add([timer("pending", 53_000), timer("distant", 120_000), timer("later", 121_000)]);

  expect(await jobsOfSweepAt(50_000)).toEqual([]);
  expect(await jobsOfSweepAt(113_000)).toEqual([["a.distant", 7000]]);
  expect(await jobsOfSweepAt(113_000)).toEqual([]);
  expect(await jobsOfSweepAt(115_000)).toEqual([["a.later", 6000]]);
  // The time has been set back.
  expect(await jobsOfSweepAt(47_000)).toEqual([["a.pending", 6000]]);
});
