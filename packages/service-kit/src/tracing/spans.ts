// Tracing as the services see it. While it is off there is no tracer and no span, and nothing of the SDK is loaded.
import { AsyncLocalStorage } from "node:async_hooks";

/** W3C Trace Context, which carries a trace to another process. It is empty where there is no trace. */
export type TraceHeaders = { readonly traceparent?: string; readonly tracestate?: string };

export type Attributes = Record<string, string | number | string[] | undefined>;

export type SpanKind = "server" | "client" | "consumer";

export interface Span {
  readonly traceId: string;
  readonly spanId: string;
  /** The headers that make a span in another process a child of this one. */
  readonly headers: TraceHeaders;
  startChild(name: string, kind: SpanKind, attributes: Attributes): Span;
  set(attributes: Attributes): void;
  /** Takes a word such as `UNAVAILABLE`, and no message: those may quote a request. */
  fail(errorType: string): void;
  end(): void;
}

/** Starts one service's spans. */
export interface Tracer {
  /** Continues the trace of `parent`'s trace headers. If they are missing or malformed, it begins one. */
  start(name: string, kind: SpanKind, parent: object, attributes: Attributes): Span;
}

// Once it has been used, it slows every promise down. So we don't use it before the first span.
const current = new AsyncLocalStorage<Span | undefined>();

let createTracer: ((service: string) => Tracer) | undefined;

export function turnTracingOn(create: (service: string) => Tracer): void {
  createTracer = create;
}

export function tracerOf(service: string): Tracer | undefined {
  return createTracer?.(service);
}

export function currentSpan(): Span | undefined {
  return createTracer && current.getStore();
}

/** Runs work, and all that it sets off, as part of a span or of none. */
export function withSpan<Result>(span: Span | undefined, work: () => Result): Result {
  return createTracer ? current.run(span, work) : work();
}
