import { SERVICES, type ServiceName } from "@ladders/contracts";
import { createChannel, createClient, FetchTransport } from "nice-grpc-web";
import type { Replica, Replicas } from "./call.js";
import { type ClientOptions, createLaddersClient, type LaddersClient } from "./ladders-client.js";
import { ENCODING_FAILURE } from "./ladders-error.js";
import { socketReplicas, socketUrl } from "./socket-replicas.js";

/** A client for browsers, through the gateway at `url`. `Play` goes over a WebSocket, and all else over gRPC-Web. */
export function connectWeb(url: string, options: ClientOptions = {}): LaddersClient {
  const transport = FetchTransport();
  const channel = createChannel(url.replace(/\/$/, ""), (call) =>
    transport({ ...call, body: markEncodingFailure(call.body) }),
  );

  function gatewayFor(service: ServiceName): Replicas {
    const methods: unknown = createClient(SERVICES[service].definition, channel);
    const gateway = { address: url, methods: methods as Replica["methods"] };
    return { next: () => gateway, close() {} };
  }

  // A URL that only fetch can read must not fail a program that never plays.
  const sockets = { next: () => socketReplicas([socketUrl(url || "/")]).next(), close() {} };
  return createLaddersClient(gatewayFor, sockets, options);
}

/** nice-grpc-web would report a request that can't be encoded just as it does a failed fetch. */
async function* markEncodingFailure(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    yield* body;
  } catch (error) {
    throw new Error(`${ENCODING_FAILURE}: ${(error as Error).message}`);
  }
}
