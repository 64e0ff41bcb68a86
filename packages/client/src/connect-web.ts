import { SERVICES } from "@ladders/contracts";
import { createChannel, createClient, FetchTransport } from "nice-grpc-web";
import type { Replica } from "./call.js";
import { type ClientOptions, createLaddersClient, type LaddersClient } from "./ladders-client.js";
import { ENCODING_FAILURE } from "./ladders-error.js";

/** A client for browsers, through the gateway at `url`. gRPC-Web has no `Play`: use `watchGame` and `roll`. */
export function connectWeb(url: string, options: ClientOptions = {}): LaddersClient {
  const transport = FetchTransport();
  const channel = createChannel(url.replace(/\/$/, ""), (call) =>
    transport({ ...call, body: markEncodingFailure(call.body) }),
  );

  return createLaddersClient((service) => {
    const methods: unknown = createClient(SERVICES[service].definition, channel);
    const gateway = { address: url, methods: methods as Replica["methods"] };
    return { next: () => gateway, close() {} };
  }, options);
}

/** nice-grpc-web would report a request that can't be encoded just as it does a failed fetch. */
async function* markEncodingFailure(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    yield* body;
  } catch (error) {
    throw new Error(`${ENCODING_FAILURE}: ${(error as Error).message}`);
  }
}
