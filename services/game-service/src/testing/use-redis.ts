import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPrivateRedis } from "@ladders/private-redis";
import { afterAll, onTestFinished } from "vitest";
import { openReplica } from "./replica.js";

/** Gives a test file a Redis. Returns how to open a replica on it, which lasts for one test. */
export async function useRedis() {
  const folder = mkdtempSync(join(tmpdir(), "ladders-game-"));
  const redis = await startPrivateRedis({ folder });
  afterAll(async () => {
    await redis.stop();
    rmSync(folder, { recursive: true });
  });

  return async (env = {}) => {
    const replica = await openReplica({ LADDERS_REDIS_URL: redis.url, ...env });
    onTestFinished(replica.disconnect);
    return replica;
  };
}
