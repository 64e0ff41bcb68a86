import type * as grpc from "@grpc/grpc-js";
import { RpcError, toRpcError, toStatus } from "../rpc-error.js";
import { type AccessRule, authorize } from "./access.js";
import { Call, type CallPolicy, type GrpcCall } from "./call.js";
import { type MethodReport, reportCall } from "./report-call.js";
import type { MethodDefinition, StreamHandler, UnaryHandler } from "./service.js";
import { firstRequest, type GrpcStream, Stream } from "./stream.js";

const FIRST_REQUEST_TIMEOUT_MS = 10_000;

interface Binding {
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
    requestDeserialize(bytes) {
      try {
        return method.requestType.decode(bytes);
      } catch (error) {
        // Thrown from here, grpc-js would answer INTERNAL.
        return new RpcError("INVALID_REQUEST", `the request can't be decoded: ${(error as Error).message}`);
      }
    },
    responseSerialize(response) {
      const bytes = response instanceof Uint8Array ? response : method.responseType.encode(response).finish();
      return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    },
  };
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
    void runCall(grpcCall, binding, work, (response) => respond(null, response), respond);
  };
}

export function bindStream(
  handler: StreamHandler<unknown>,
  binding: Binding,
): (call: GrpcStream<unknown>) => void {
  return (grpcCall) => {
    const work = async (call: Call) => {
      const request =
        "request" in grpcCall
          ? grpcCall.request
          : await firstRequest(grpcCall, call, FIRST_REQUEST_TIMEOUT_MS);
      await admit(request, call, binding);
      await handler(request, new Stream(grpcCall, call), call);
    };
    void runCall(
      grpcCall,
      binding,
      work,
      () => grpcCall.end(),
      (status) => grpcCall.emit("error", status),
    );
  };
}

function admit(request: unknown, call: Call, { access }: Binding): Promise<void> {
  if (request instanceof RpcError) throw request;
  return authorize(access, request, call);
}

async function runCall<Result>(
  grpcCall: GrpcCall & NodeJS.EventEmitter,
  { policy, report }: Binding,
  work: (call: Call) => Promise<Result>,
  succeed: (result: Result) => void,
  fail: (status: grpc.StatusObject) => void,
): Promise<void> {
  const startedAt = performance.now();
  const call = new Call(grpcCall, policy);
  grpcCall.on("cancelled", () => call.close());

  let failure: RpcError | undefined;
  try {
    const result = await work(call);
    if (!call.closed) succeed(result);
  } catch (error) {
    failure = toRpcError(error);
    if (!call.closed) fail(toStatus(failure, call.requestId));
  }

  const cancelled = call.closed && failure?.reason !== "INTERNAL";
  reportCall(report, call, performance.now() - startedAt, cancelled ? "CANCELLED" : (failure ?? "OK"));
  call.close();
}
