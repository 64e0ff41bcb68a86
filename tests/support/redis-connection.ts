// For tests of the services' connection to Redis. Everything here is closed when the test ends.
import { onTestFinished } from "vitest";
import { RedisConnection, readRedisSettings } from "../../packages/service-kit/src/index.js";
import { type NodeOptions, startNode } from "./redis-node.js";

export async function newNode(options: NodeOptions = {}) {
  const node = await startNode(options);
  onTestFinished(node.stop);
  return node;
}

/** Connects to this port on loopback, unless the settings say otherwise. */
export async function openConnection({ port }: { port: number }, env = {}) {
  const warnings = [];
  const log = { warn: (...parts) => warnings.push(parts) };
  const settings = readRedisSettings({ LADDERS_REDIS_URL: `redis://127.0.0.1:${port}`, ...env });
  const redis = new RedisConnection(settings, log);
  onTestFinished(() => redis.close());
  await redis.firstAttempt();

  return {
    redis,
    logText: () => JSON.stringify(warnings),
    /** "OK", or the reason and the message of the failure. */
    write: () =>
      redis
        .run((client) => client.set("ladders:test", 1))
        .catch(({ reason, message }) => `${reason}: ${message}`),
  };
}
