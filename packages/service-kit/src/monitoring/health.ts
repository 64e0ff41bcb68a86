import { Gauge } from "prom-client";
import { RpcError, toRpcError } from "../grpc/rpc-error.js";
import type { GrpcServer } from "../grpc/server.js";
import { repeat } from "../timers/repeat.js";
import type { Logger } from "./logger.js";

const redisUp = new Gauge({
  name: "ladders_redis_up",
  help: "1 while this replica's Redis answers and takes its writes, and otherwise 0",
  labelNames: ["service"],
});

interface HealthCheck {
  /** Such as "game-service". */
  readonly service: string;
  readonly server: GrpcServer;
  readonly log: Logger;
  readonly pauseMs: number;
  readonly pauseAfterFailureMs?: number;
  /** Fails while the service can't do its work in Redis. */
  check(): Promise<unknown>;
  /** It is called after each check, with the reason that the service can't work, or with undefined if it can. */
  onOutage?(outage: RpcError | undefined): void;
}

/** Reports SERVING for as long as the check passes. `ready` resolves the first time that it does. */
export function watchHealth({ service, server, check, onOutage, ...task }: HealthCheck): {
  ready: Promise<void>;
  stop(): Promise<void>;
} {
  let onReady = () => {};
  const ready = new Promise<void>((resolve) => {
    onReady = resolve;
  });

  function report(outage: RpcError | undefined): void {
    server.setServing(!outage);
    onOutage?.(outage);
    if (!outage) onReady();
  }

  redisUp.set({ service }, 0);
  const stopChecking = repeat({ name: "the health check", ...task }, async (stopping) => {
    try {
      await check();
      redisUp.set({ service }, 1);
      if (!stopping.aborted) report(undefined);
    } catch (error) {
      redisUp.set({ service }, 0);
      // Whatever the cause, callers should try another replica.
      const { message, metadata } = toRpcError(error);
      report(new RpcError("UNAVAILABLE", message, { metadata }));
      throw error;
    }
  });

  return {
    ready,
    stop() {
      report(new RpcError("UNAVAILABLE", "this replica is stopping; retry"));
      return stopChecking();
    },
  };
}
