import { createChannel, createClient } from "nice-grpc-web";
import { type ClientOptions, createLaddersClient, type LaddersClient, SERVICES } from "./ladders-client.js";
import type { Replica } from "./replica.js";

/** A client for browsers, through the gateway at `url`. gRPC-Web has no `Play`: use `watchGame` and `roll`. */
export function connectWeb(url: string, options: ClientOptions = {}): LaddersClient {
  const channel = createChannel(url.replace(/\/$/, ""));

  return createLaddersClient((service) => {
    const methods: unknown = createClient(SERVICES[service], channel);
    const gateway = { address: url, methods: methods as Replica["methods"] };
    return { next: () => gateway, close() {} };
  }, options);
}
