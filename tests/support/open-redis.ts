import { Redis } from "ioredis";
import { readRedisSettings } from "../../packages/service-kit/src/redis/redis-settings.js";

/** A connection to a stack's single Redis, past the services. The caller disconnects it. */
export function openRedis({ redisUrl }) {
  return new Redis({ ...readRedisSettings({ LADDERS_REDIS_URL: redisUrl }).nodes[0] });
}
