import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPrivateRedis } from "@ladders/private-redis";
import { Worker } from "bullmq";
import { expect, it, onTestFinished, vi } from "vitest";
import { createLogger, RedisConnection, readRedisSettings } from "../index.js";
import { JobQueue } from "./job-queue.js";

it("a worker that takes no jobs is replaced", async () => {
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
  const run = vi.spyOn(Worker.prototype, "run").mockResolvedValueOnce(undefined);
  const work = vi.fn();

  queue.work(1, work);
  queue.add("job", 0);

  await expect.poll(() => work.mock.calls).toEqual([["job"]]);
  expect(run).toHaveBeenCalledTimes(2);
});
