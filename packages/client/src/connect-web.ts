import { ORIGIN_CHECK_PATH, SERVICES, type ServiceName } from "@ladders/contracts";
import { Status } from "nice-grpc-common";
import { createChannel, createClient, FetchTransport } from "nice-grpc-web";
import type { Replica, Replicas } from "./call.js";
import { type ClientOptions, createLaddersClient, type LaddersClient } from "./ladders-client.js";
import { LaddersError } from "./ladders-error.js";
import { socketReplicas, socketUrl } from "./socket-replicas.js";

const ORIGIN_CHECK_TIMEOUT_MS = 2000;
const FORBIDDEN = 403;

/** A client for browsers, through the gateway at `url`. `Play` goes over a WebSocket, and all else over gRPC-Web. */
export function connectWeb(url: string, options: ClientOptions = {}): LaddersClient {
  if (typeof url !== "string")
    throw new TypeError('connectWeb takes the gateway\'s URL first: connectWeb("https://…", { token })');

  const base = url.replace(/\/$/, "");
  const transport = FetchTransport();

  let hasBeenAnswered = false;
  const findRefusal = async () => (hasBeenAnswered ? undefined : await findCorsRefusal(base));
  const channel = createChannel(base, async function* (call) {
    for await (const frame of transport(call)) {
      hasBeenAnswered = true;
      yield frame;
    }
  });

  function gatewayFor(service: ServiceName): Replicas {
    const methods: unknown = createClient(SERVICES[service].definition, channel);
    const gateway = { address: url, methods: methods as Replica["methods"] };
    return { next: () => gateway, findRefusal, close() {} };
  }

  // A URL that only fetch can read must not fail a program that never plays.
  let sockets: Replicas | undefined;
  function nextSocket(): Replica {
    sockets ??= socketReplicas([socketUrl(url || "/")]);
    return sockets.next();
  }

  return createLaddersClient(gatewayFor, { next: nextSocket, findRefusal, close() {} }, options);
}

/** To a script, a refusal by CORS looks just like a server that is down. Only the gateway can say which it was. */
async function findCorsRefusal(base: string): Promise<LaddersError | undefined> {
  const page = (globalThis as { location?: { origin: string; href: string } }).location;
  if (!page || new URL(base, page.href).origin === page.origin) return undefined;

  const signal = AbortSignal.timeout(ORIGIN_CHECK_TIMEOUT_MS);
  const answer = await fetch(base + ORIGIN_CHECK_PATH, { signal }).catch(() => undefined);
  if (answer?.status !== FORBIDDEN) return undefined;

  return new LaddersError(
    "NOT_ALLOWED",
    Status.PERMISSION_DENIED,
    `${base} refuses pages from ${page.origin} (CORS); add that origin to the server's LADDERS_ALLOWED_ORIGINS`,
  );
}
