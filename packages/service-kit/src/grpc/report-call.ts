import { status } from "@grpc/grpc-js";
import { REASON_CODES } from "@ladders/contracts";
import { Counter, Histogram } from "prom-client";
import type { Logger } from "../monitoring/logger.js";
import { type Subject, subjectAttributes, subjectOf } from "../monitoring/subject.js";
import { endCallSpan, startServerSpan } from "../tracing/call-spans.js";
import { type Span, type Tracer, withSpan } from "../tracing/spans.js";
import type { Call, Transport } from "./call.js";
import type { RpcError } from "./rpc-error.js";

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
  readonly polled: boolean;
  readonly log: Logger;
  readonly tracer: Tracer | undefined;
}

interface Ending {
  readonly outcome: "OK" | "CANCELLED" | RpcError;
  readonly response: unknown;
  readonly elapsedMs: number;
}

/** Prometheus sees no rise in a series that first appears at 1, so an alert would miss the first failure. */
export function startCounting({ service, method, streams }: MethodReport): void {
  for (const outcome of ["OK", "INTERNAL", "UNAVAILABLE"]) calls.inc({ service, method, outcome }, 0);
  if (!streams) latency.zero({ service, method });
}

export function startSpan(
  { service, method, polled, tracer }: MethodReport,
  transport: Transport,
): Span | undefined {
  if (!tracer) return undefined;

  const headers = {
    traceparent: transport.header("traceparent"),
    tracestate: transport.header("tracestate"),
  };
  if (polled && !headers.traceparent) return undefined;
  return startServerSpan(tracer, `${service}/${method}`, headers);
}

/** Counts, logs and traces a call that has ended. It takes only ids from the messages, so no token or seed is ever logged. */
export function reportCall(report: MethodReport, call: Call, { outcome, response, elapsedMs }: Ending): void {
  const { service, method, log } = report;
  const name = typeof outcome === "string" ? outcome : outcome.reason;

  calls.inc({ service, method, outcome: name });
  if (!report.streams) latency.observe({ service, method }, elapsedMs / 1000);

  if (call.span) {
    call.span.set({ ...subjectAttributes(subjectOfCall(call, response)), "ladders.outcome": name });
    endCallSpan(call.span, typeof outcome === "string" ? status[outcome] : REASON_CODES[outcome.reason]);
  }

  // A line for each call that is turned away would add to the overload.
  const isShed =
    typeof outcome !== "string" && name === "UNAVAILABLE" && "retry_after_ms" in outcome.metadata;
  const usualLevel = (report.routine || isShed) && !call.broughtRequestId ? "debug" : "info";
  const level = name === "INTERNAL" ? "error" : usualLevel;
  if (!log.isLevelEnabled(level)) return;

  const line = {
    requestId: call.requestId,
    method,
    caller: call.callerId,
    ...subjectOfCall(call, response),
    outcome: name,
    ms: Math.round(elapsedMs * 10) / 10,
    err: typeof outcome === "string" ? undefined : outcome.cause,
  };
  withSpan(call.span, () => log[level](line, "call"));
}

/** A player's call is about that player, unless it names another. */
function subjectOfCall(call: Call, response: unknown): Subject {
  const subject = subjectOf(call.request, response);
  const isPlayer = call.callerId !== undefined && call.caller.role === "player";
  return isPlayer && !subject.playerId ? { ...subject, playerId: call.callerId } : subject;
}
