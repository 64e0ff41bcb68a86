import type { Redis } from "ioredis";
import type { Logger } from "../logger.js";

const ADVICE: Record<string, string | undefined> = {
  cluster: "Redis is a cluster; set LADDERS_REDIS_CLUSTER=on",
  sentinel: "LADDERS_REDIS_URL leads to a Sentinel; list it in LADDERS_REDIS_SENTINELS instead",
};

/** Either takes the connection. A cluster of one primary even works, until two games commit together. */
export async function warnUnlessSingle(server: Redis, log: Logger): Promise<void> {
  const report = await server.info("server").catch(() => "");
  const advice = ADVICE[/^(?:redis|server)_mode:(\w+)/m.exec(report)?.[1] ?? ""];
  if (advice) log.warn(advice);
}
