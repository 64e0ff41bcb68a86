// Tracers made of OpenTelemetry's SDK. Only a process that traces loads this.
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import * as otel from "@opentelemetry/api";
import { setGlobalErrorHandler, W3CTraceContextPropagator } from "@opentelemetry/core";
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from "@opentelemetry/resources";
import {
  BasicTracerProvider,
  BatchSpanProcessor,
  ConsoleSpanExporter,
  type SpanExporter,
} from "@opentelemetry/sdk-trace-base";
import { LRUCache } from "lru-cache";
import type { Logger } from "../monitoring/logger.js";
import type { Destination } from "./settings.js";
import { type Attributes, type Span, type SpanKind, type Tracer, turnTracingOn, withSpan } from "./spans.js";

const LAST_EXPORT_MS = 500;
const WARNING_INTERVAL_MS = 60_000;

const EXPORTERS: Record<Destination, () => Promise<SpanExporter>> = {
  "http/protobuf": async () =>
    new (await import("@opentelemetry/exporter-trace-otlp-proto")).OTLPTraceExporter(),
  "http/json": async () => new (await import("@opentelemetry/exporter-trace-otlp-http")).OTLPTraceExporter(),
  grpc: async () => new (await import("@opentelemetry/exporter-trace-otlp-grpc")).OTLPTraceExporter(),
  console: async () => new ConsoleSpanExporter(),
};

const KINDS = {
  server: otel.SpanKind.SERVER,
  client: otel.SpanKind.CLIENT,
  consumer: otel.SpanKind.CONSUMER,
};

const propagator = new W3CTraceContextPropagator();

export async function startSdk(destinations: readonly Destination[], log: Logger) {
  logTroubles(log);

  const exporters = await Promise.all(destinations.map((destination) => EXPORTERS[destination]()));
  const spanProcessors = exporters.map((exporter) => new BatchSpanProcessor(exporter));
  turnTracingOn((service) => createTracer(service, spanProcessors));

  return {
    /** Gives the last spans a moment to be sent. */
    async stop(): Promise<void> {
      const sent = Promise.allSettled(spanProcessors.map((processor) => processor.shutdown()));
      await Promise.race([sent, sleep(LAST_EXPORT_MS, undefined, { ref: false })]);
    },
  };
}

/** Each service has a provider of its own, so that it keeps its name in a process that it shares. */
function createTracer(service: string, spanProcessors: BatchSpanProcessor[]): Tracer {
  const defaults = resourceFromAttributes({
    "service.name": service,
    "service.namespace": "ladders",
    "service.instance.id": `${hostname()}:${process.pid}`,
  });
  const resource = defaultResource()
    .merge(defaults)
    .merge(detectResources({ detectors: [envDetector] }));
  const tracer = new BasicTracerProvider({ resource, spanProcessors }).getTracer(service);

  function start(name: string, kind: SpanKind, parent: otel.Context, attributes: Attributes): Span {
    const span = tracer.startSpan(name, { kind: KINDS[kind], attributes }, parent);
    const context = otel.trace.setSpan(parent, span);
    const { traceId, spanId } = span.spanContext();

    return {
      traceId,
      spanId,
      get headers() {
        const headers = {};
        propagator.inject(context, headers, otel.defaultTextMapSetter);
        return headers;
      },
      startChild: (name, kind, attributes) => start(name, kind, context, attributes),
      set: (attributes) => span.setAttributes(attributes),
      fail: (type) => span.setAttribute("error.type", type).setStatus({ code: otel.SpanStatusCode.ERROR }),
      end: () => span.end(),
    };
  }

  return {
    start: (name, kind, parent, attributes) =>
      start(name, kind, propagator.extract(otel.ROOT_CONTEXT, parent, otel.defaultTextMapGetter), attributes),
  };
}

/** The SDK would otherwise keep quiet about a bad setting, or about spans that never arrive. */
function logTroubles(log: Logger): void {
  const logged = new LRUCache<string, true>({ max: 20, ttl: WARNING_INTERVAL_MS });

  function warn(message: string, reason: string): void {
    const kind = reason.replace(/\d+/g, "");
    if (logged.has(kind)) return;

    logged.set(kind, true);
    withSpan(undefined, () => log.warn({ reason }, message));
  }

  const note = (reason: string) => warn("OpenTelemetry reports a problem", reason);
  const ignore = () => {};
  otel.diag.setLogger(
    { error: note, warn: note, info: ignore, debug: ignore, verbose: ignore },
    otel.DiagLogLevel.WARN,
  );
  setGlobalErrorHandler((error) =>
    warn(
      "spans couldn't be sent, and are lost",
      typeof error === "string" ? error : error.message || String(error.code),
    ),
  );
}
