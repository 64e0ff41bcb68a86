import { Counter, Histogram } from "prom-client";
import type { Logger } from "../logger.js";
import type { RpcError } from "../rpc-error.js";
import type { Call } from "./call.js";

const calls = new Counter({
  name: "ladders_calls_total",
  help: "gRPC calls that have ended, by outcome: OK, CANCELLED or an error's reason",
  labelNames: ["service", "method", "outcome"],
});

const latency = new Histogram({
  name: "ladders_call_seconds",
  help: "How long unary calls took, with any wait at the barrier",
  labelNames: ["service", "method"],
  buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
});

export interface MethodReport {
  readonly service: string;
  readonly method: string;
  readonly streams: boolean;
  /** Too frequent to log, unless the caller sent a request id or the log level is `debug`. */
  readonly routine: boolean;
  readonly log: Logger;
}

/** Counts and logs a call that has ended. Requests and headers are never logged, so no token or seed is. */
export function reportCall(
  report: MethodReport,
  call: Call,
  elapsedMs: number,
  outcome: "OK" | "CANCELLED" | RpcError,
): void {
  const { service, method, log } = report;
  const name = typeof outcome === "string" ? outcome : outcome.reason;

  calls.inc({ service, method, outcome: name });
  if (!report.streams) latency.observe({ service, method }, elapsedMs / 1000);

  // A line for each call that is turned away would add to the overload.
  const isShed =
    typeof outcome !== "string" && name === "UNAVAILABLE" && "retry_after_ms" in outcome.metadata;
  const usualLevel = (report.routine || isShed) && !call.traced ? "debug" : "info";
  const level = name === "INTERNAL" ? "error" : usualLevel;
  if (!log.isLevelEnabled(level)) return;

  const err = typeof outcome === "string" ? undefined : outcome.cause;
  const ms = Math.round(elapsedMs * 10) / 10;
  log[level]({ requestId: call.requestId, method, caller: call.callerId, outcome: name, ms, err }, "call");
}
