// The spans of gRPC calls, named as OpenTelemetry's conventions have it.
import { status } from "@grpc/grpc-js";
import type { Span, Tracer } from "./spans.js";

/** Any other code is a refusal: the server has done its job. */
const FAULTS = [
  status.UNKNOWN,
  status.DEADLINE_EXCEEDED,
  status.UNIMPLEMENTED,
  status.INTERNAL,
  status.UNAVAILABLE,
  status.DATA_LOSS,
];

/** `method` is like `ladders.game.v1.GameService/Roll`. Of `headers`, only the trace's are read. */
export function startServerSpan(tracer: Tracer, method: string, headers: object): Span {
  return tracer.start(method, "server", headers, attributesOf(method));
}

export function startClientSpan(parent: Span, method: string): Span {
  return parent.startChild(method, "client", attributesOf(method));
}

export function endCallSpan(span: Span, code: number): void {
  span.set({ "rpc.response.status_code": status[code] });
  if (FAULTS.includes(code)) span.fail(String(status[code]));
  span.end();
}

function attributesOf(method: string) {
  return { "rpc.system.name": "grpc", "rpc.method": method };
}
