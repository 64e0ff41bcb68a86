import type { GrpcServer } from "./grpc/server.js";
import type { Logger } from "./logger.js";
import { repeat } from "./repeat.js";
import { RpcError, toRpcError } from "./rpc-error.js";

interface HealthCheck {
  readonly server: GrpcServer;
  readonly log: Logger;
  readonly pauseMs: number;
  /** Fails while the service can't do its work. */
  check(): Promise<unknown>;
  /** Told after each check why the service can't work, or undefined if it can. */
  onOutage?(outage: RpcError | undefined): void;
}

/** Reports SERVING for as long as the check passes. `ready` resolves the first time that it does. */
export function watchHealth({ server, log, pauseMs, check, onOutage }: HealthCheck): {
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

  const stopChecking = repeat({ name: "the health check", pauseMs, log }, async (stopping) => {
    try {
      await check();
      if (!stopping.aborted) report(undefined);
    } catch (error) {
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
