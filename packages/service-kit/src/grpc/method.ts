import type * as grpc from "@grpc/grpc-js";
import { withSpan } from "../tracing/spans.js";
import { type AccessRule, authorize } from "./access.js";
import { Call, type CallPolicy, type Transport } from "./call.js";
import { type MethodReport, reportCall, startSpan } from "./report-call.js";
import { RpcError, toRpcError, toStatus } from "./rpc-error.js";
import type { MethodDefinition, StreamHandler, UnaryHandler } from "./service.js";
import { firstRequest, type GrpcDuplex, GrpcStream, type Stream } from "./stream.js";

/** A method with its handler, who may call it, and how its calls are reported. Any transport can run it. */
export interface BoundMethod {
  readonly definition: MethodDefinition;
  readonly handler: unknown;
  readonly access: AccessRule<unknown>;
  readonly policy: CallPolicy;
  readonly report: MethodReport;
}

/** How a call ended. If the caller has gone, it has neither a response nor an error. */
export interface Answer {
  readonly response?: unknown;
  readonly failure?: grpc.StatusObject;
}

/** Describes a method to grpc-js. */
export function wireFormat(
  path: string,
  method: MethodDefinition,
): grpc.ServerMethodDefinition<unknown, unknown> {
  return {
    path,
    requestStream: method.requestStream,
    responseStream: method.responseStream,
    requestDeserialize: (bytes) => decodeRequest(method, bytes),
    responseSerialize(response) {
      const bytes = response instanceof Uint8Array ? response : method.responseType.encode(response).finish();
      return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    },
  };
}

/** Returns an error rather than throwing it, because grpc-js would answer a thrown one with INTERNAL. */
export function decodeRequest(method: MethodDefinition, bytes: Uint8Array): unknown {
  try {
    return method.requestType.decode(bytes);
  } catch (error) {
    return new RpcError("INVALID_REQUEST", `the request can't be decoded: ${(error as Error).message}`);
  }
}

export function grpcHandler(method: BoundMethod): grpc.UntypedHandleCall {
  const unary: grpc.handleUnaryCall<unknown, unknown> = async (grpcCall, respond) => {
    const { response, failure } = await runUnary(method, grpcTransport(grpcCall), grpcCall.request);
    if (response || failure) respond(failure ?? null, response);
  };

  const streaming = (grpcCall: GrpcDuplex<unknown>) => {
    const stream = new GrpcStream(grpcCall);
    const request = "request" in grpcCall ? grpcCall.request : firstRequest(stream);
    void runStream(method, grpcTransport(grpcCall), stream, request);
  };

  return method.definition.responseStream ? streaming : unary;
}

export function runUnary(method: BoundMethod, transport: Transport, request: unknown): Promise<Answer> {
  const handler = method.handler as UnaryHandler<unknown, unknown>;

  return runCall(method, transport, async (call) => {
    await admit(request, call, method);
    return handler(request, call);
  });
}

/** Answers a streaming call, and then ends its stream. */
export async function runStream(
  method: BoundMethod,
  transport: Transport,
  stream: Stream<unknown>,
  pendingRequest: unknown,
): Promise<Answer> {
  const handler = method.handler as StreamHandler<unknown>;

  const answer = await runCall(method, transport, async (call) => {
    const request = await pendingRequest;
    await admit(request, call, method);

    const handled = handler(request, stream, call);
    await (call.callerId === undefined
      ? handled
      : (method.policy.blocked?.guard(call.caller, handled) ?? handled));
  });

  if (!transport.isCancelled()) stream.end(answer.failure);
  return answer;
}

function grpcTransport(grpcCall: grpc.ServerUnaryCall<unknown, unknown> | GrpcDuplex<unknown>): Transport {
  return {
    header: (name) => grpcCall.metadata.get(name).join(","),
    peer: () => grpcCall.getPeer().replace(/:\d+$/, "").replace(/[[\]]/g, ""),
    isCancelled: () => grpcCall.cancelled,
    onCancelled: (listener) => grpcCall.on("cancelled", listener),
  };
}

function admit(request: unknown, call: Call, { access }: BoundMethod): Promise<void> {
  if (request instanceof RpcError) throw request;

  call.request = request;
  return authorize(access, request, call);
}

async function runCall(
  { policy, report }: BoundMethod,
  transport: Transport,
  work: (call: Call) => Promise<unknown>,
): Promise<Answer> {
  const startedAt = performance.now();
  const call = new Call(transport, policy, startSpan(report, transport));

  let response: unknown;
  let failure: RpcError | undefined;
  try {
    response = await withSpan(call.span, () => work(call));
  } catch (error) {
    failure = toRpcError(error);
  }

  const hasGone = call.closed;
  const outcome = hasGone && failure?.reason !== "INTERNAL" ? "CANCELLED" : (failure ?? "OK");
  reportCall(report, call, { outcome, response, elapsedMs: performance.now() - startedAt });
  call.close();

  if (hasGone) return {};
  return failure ? { failure: toStatus(failure, call.requestId) } : { response };
}
