import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startPrivateRedis } from "@ladders/private-redis";
import { Queue, Worker } from "bullmq";
import { expect, it, onTestFinished, vi } from "vitest";
import { createLogger, RedisConnection, readRedisSettings } from "../index.js";
import { JobQueue } from "./job-queue.js";

async function openQueue() {
  const folder = mkdtempSync(join(tmpdir(), "ladders-jobs-"));
  const server = await startPrivateRedis({ folder });
  const log = createLogger("test", "silent");
  const redis = new RedisConnection(readRedisSettings({ LADDERS_REDIS_URL: server.url }), log);
  const queue = new JobQueue(redis, "test", log);
  onTestFinished(async () => {
    await queue.close();
    redis.close();
    await server.stop();
    rmSync(folder, { recursive: true });
  });
  return { queue, redis, server };
}

it("jobs count as waiting from when they are sent until Redis has them", async () => {
  const { queue } = await openQueue();
  await expect.poll(() => queue.countWaiting()).toBe(0);
  const redisReplies = new EventEmitter();
  const answered = once(redisReplies, "job").then(([job]) => job);
  vi.spyOn(Queue.prototype, "add").mockReturnValue(answered);

  queue.runNow("one");
  queue.runNow("two");
  expect(await queue.countWaiting()).toBe(2);

  redisReplies.emit("job", { promote: () => Promise.reject(new Error("it has been taken")) });
  await expect.poll(() => queue.countWaiting()).toBe(0);
});

it("a worker that has stopped asking for jobs is replaced before one comes", async () => {
  const { queue } = await openQueue();
  const run = vi.spyOn(Worker.prototype, "run").mockResolvedValueOnce(undefined);
  const work = vi.fn();

  queue.work(1, work);
  await expect.poll(() => run.mock.calls).toHaveLength(2);
  queue.add("job", 0);

  await expect.poll(() => work.mock.calls).toEqual([["job"]]);
});

it("a worker that is slow to take a backlog isn't taken for stuck", async () => {
  const { queue } = await openQueue();
  const slots = 20;
  for (let job = 0; job < slots; job++) queue.add(`job-${job}`, 0);
  await expect.poll(() => queue.countWaiting()).toBe(slots);
  const { moveToActive } = Worker.prototype;
  vi.spyOn(Worker.prototype, "moveToActive").mockImplementation(function (...args) {
    return sleep(350).then(() => moveToActive.apply(this, args));
  });
  const run = vi.spyOn(Worker.prototype, "run");
  const work = vi.fn();

  queue.work(slots, work);

  await expect.poll(() => work.mock.calls.length > 0 || run.mock.calls.length > 1).toBe(true);
  expect(run.mock.calls).toHaveLength(1);
});

it("a worker that is closed while Redis is away stops reconnecting", async () => {
  const { queue, server } = await openQueue();
  const run = vi.spyOn(Worker.prototype, "run");
  queue.work(1, vi.fn());
  const { backend } = run.mock.contexts[0];
  const { blockingConnection } = backend;
  const waitForJob = vi.spyOn(backend, "waitForJob");
  await expect.poll(() => waitForJob.mock.calls.length).toBeGreaterThan(0);
  const reconnect = vi.spyOn(blockingConnection, "reconnect");
  await server.stop();
  await expect.poll(() => reconnect.mock.calls.length).toBeGreaterThan(0);

  await queue.close();
  await Promise.allSettled(reconnect.mock.results.map(({ value }) => value));

  expect((await blockingConnection.client).status).toBe("end");
});

it("a worker that Redis refuses pauses between its tries, and goes on when it may", async () => {
  const { queue, redis } = await openQueue();
  const setMaxMemory = (bytes) => redis.run((client) => client.config("SET", "maxmemory", bytes));
  queue.add("job", 0);
  await expect.poll(() => queue.countWaiting()).toBe(1);
  await setMaxMemory(1);
  const tries = vi.spyOn(Worker.prototype, "moveToActive");
  const work = vi.fn();

  const startedAt = performance.now();
  queue.work(1, work);
  await expect.poll(() => tries.mock.calls.length).toBeGreaterThan(2);
  const msPerTry = (performance.now() - startedAt) / tries.mock.calls.length;

  // A slow machine only makes this longer.
  expect(msPerTry).toBeGreaterThan(150);
  await setMaxMemory(0);
  await expect.poll(() => work.mock.calls).toEqual([["job"]]);
});

it("a worker waits for a fraction of a second, if its next job is due that soon", async () => {
  const { queue } = await openQueue();
  const work = vi.fn();
  const run = vi.spyOn(Worker.prototype, "run");

  queue.work(1, work);
  queue.add("job", 100);

  await expect.poll(() => work.mock.calls).toEqual([["job"]]);
  expect(run.mock.contexts[0].backend.blockingConnection.capabilities.canDoubleTimeout).toBe(true);
});
