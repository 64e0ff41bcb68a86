import type { Redis } from "ioredis";
import type { Logger } from "../logger.js";
import { refusalIn } from "./redis-errors.js";

const DURABLE_CONFIG = { appendonly: "yes", appendfsync: "always", "maxmemory-policy": "noeviction" };

/** Warns of whatever could make a primary lose acknowledged writes. Hosted services often forbid INFO or CONFIG. */
export async function warnUnlessDurable(primary: Redis, minReplicas: number, log: Logger): Promise<void> {
  const replication = await primary.info("replication").catch(() => "");
  if (minReplicas === 0 && /^connected_slaves:[1-9]/m.test(replication)) {
    log.warn(
      "Redis has replicas, and a failover can lose acknowledged writes; set LADDERS_REDIS_MIN_REPLICAS",
    );
  }

  for (const [name, wanted] of Object.entries(DURABLE_CONFIG)) {
    const reply = await primary.config("GET", name).catch((error: unknown) => refusalIn(error) && []);
    // A connection that has closed says nothing about the server.
    if (!reply) return;

    const found = Object.values(reply as object).at(-1) ?? "unknown";
    if (found !== wanted) log.warn({ name, wanted, found }, "Redis may lose acknowledged writes");
  }
}
