import type * as grpc from "@grpc/grpc-js";
import { RpcError, toRpcError, toStatus } from "../rpc-error.js";
import { withSpan } from "../tracing/spans.js";
import { type AccessRule, authorize } from "./access.js";
import { Call, type CallPolicy, type Transport } from "./call.js";
import { type MethodReport, reportCall, startSpan } from "./report-call.js";
import type { MethodDefinition, StreamHandler, UnaryHandler } from "./service.js";
import { firstRequest, type GrpcDuplex, GrpcStream, type Stream } from "./stream.js";

export interface Binding {
  readonly access: AccessRule<unknown>;
  readonly policy: CallPolicy;
  readonly report: MethodReport;
}

/** Describes a method to grpc-js. */
export function wireFormat(
  serviceName: string,
  method: MethodDefinition,
): grpc.ServerMethodDefinition<unknown, unknown> {
  return {
    path: `/${serviceName}/${method.name}`,
    requestStream: method.requestStream,
    responseStream: method.responseStream,
    requestDeserialize: (bytes) => decodeRequest(method, bytes),
    responseSerialize(response) {
      const bytes = response instanceof Uint8Array ? response : method.responseType.encode(response).finish();
      return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    },
  };
}

/** Returns its error, since grpc-js would answer a thrown one with INTERNAL. */
export function decodeRequest(method: MethodDefinition, bytes: Uint8Array): unknown {
  try {
    return method.requestType.decode(bytes);
  } catch (error) {
    return new RpcError("INVALID_REQUEST", `the request can't be decoded: ${(error as Error).message}`);
  }
}

export function bindUnary(
  handler: UnaryHandler<unknown, unknown>,
  binding: Binding,
): grpc.handleUnaryCall<unknown, unknown> {
  return (grpcCall, respond) => {
    const work = async (call: Call) => {
      await admit(grpcCall.request, call, binding);
      return handler(grpcCall.request, call);
    };
    void runCall(grpcTransport(grpcCall), binding, work, (response) => respond(null, response), respond);
  };
}

export function bindStream(
  handler: StreamHandler<unknown>,
  binding: Binding,
): (call: GrpcDuplex<unknown>) => void {
  return (grpcCall) => {
    const stream = new GrpcStream(grpcCall);
    const request = "request" in grpcCall ? grpcCall.request : firstRequest(stream);
    runStream(grpcTransport(grpcCall), stream, request, handler, binding);
  };
}

/** Answers a streaming call, whatever carries it. */
export function runStream(
  transport: Transport,
  stream: Stream<unknown> & { end(failure?: grpc.StatusObject): void },
  pendingRequest: unknown,
  handler: StreamHandler<unknown>,
  binding: Binding,
): void {
  const work = async (call: Call) => {
    const request = await pendingRequest;
    await admit(request, call, binding);
    await handler(request, stream, call);
  };
  void runCall(
    transport,
    binding,
    work,
    () => stream.end(),
    (status) => stream.end(status),
  );
}

function grpcTransport(grpcCall: grpc.ServerUnaryCall<unknown, unknown> | GrpcDuplex<unknown>): Transport {
  return {
    header: (name) => grpcCall.metadata.get(name).join(","),
    peer: () => grpcCall.getPeer().replace(/:\d+$/, "").replace(/[[\]]/g, ""),
    isCancelled: () => grpcCall.cancelled,
    onCancelled: (listener) => grpcCall.on("cancelled", listener),
  };
}

function admit(request: unknown, call: Call, { access }: Binding): Promise<void> {
  if (request instanceof RpcError) throw request;

  call.request = request;
  return authorize(access, request, call);
}

async function runCall<Result>(
  transport: Transport,
  { policy, report }: Binding,
  work: (call: Call) => Promise<Result>,
  succeed: (result: Result) => void,
  fail: (status: grpc.StatusObject) => void,
): Promise<void> {
  const startedAt = performance.now();
  const call = new Call(transport, policy, startSpan(report, transport));

  let result: Result | undefined;
  let failure: RpcError | undefined;
  try {
    result = await withSpan(call.span, () => work(call));
    if (!call.closed) succeed(result);
  } catch (error) {
    failure = toRpcError(error);
    if (!call.closed) fail(toStatus(failure, call.requestId));
  }

  const cancelled = call.closed && failure?.reason !== "INTERNAL";
  const outcome = cancelled ? "CANCELLED" : (failure ?? "OK");
  reportCall(report, call, { outcome, response: result, elapsedMs: performance.now() - startedAt });
  call.close();
}
