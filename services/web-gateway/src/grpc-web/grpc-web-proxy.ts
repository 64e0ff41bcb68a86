import type { IncomingMessage, ServerResponse } from "node:http";
import { type ClientReadableStream, Metadata, type StatusObject, status } from "@grpc/grpc-js";
import { type Logger, RpcError, sendText } from "@ladders/service-kit";
import { callMetadata, deadlineOf, requestIdOf } from "../call-metadata.js";
import { type Services, unchanged } from "../services.js";
import type { GatewaySettings } from "../settings.js";
import { messageFrame, readMessage, statusFields, trailersFrame } from "./frames.js";
import { ROUTES, type Route } from "./routes.js";

const CONTENT_TYPE = "application/grpc-web+proto";
const BINARY_GRPC_WEB = /^application\/grpc-web(\+proto)?\s*(;|$)/i;

const STOPPING = new RpcError("UNAVAILABLE", "the server is stopping; try again");
const CALLER_GONE = new RpcError("UNAVAILABLE", "the caller has gone");
const NO_SUCH_METHOD: StatusObject = {
  code: status.UNIMPLEMENTED,
  details: "browsers can't call this method; if it exists, use gRPC on its service's own port",
  metadata: new Metadata(),
};

/** Passes gRPC-Web calls on to the services, without reading their messages. */
export class GrpcWebProxy {
  readonly #settings: GatewaySettings;
  readonly #log: Logger;
  readonly #services: Services;
  readonly #streams = new Set<AbortController>();
  #isStopping = false;

  constructor(services: Services, settings: GatewaySettings, log: Logger) {
    this.#services = services;
    this.#settings = settings;
    this.#log = log;
  }

  async forward(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!BINARY_GRPC_WEB.test(request.headers["content-type"] ?? "")) {
      return sendText(response, 415, `Send binary gRPC-Web, with the content type ${CONTENT_TYPE}.`);
    }

    const requestId = requestIdOf(request);
    response.setHeader("content-type", CONTENT_TYPE);
    response.setHeader("cache-control", "no-store");
    response.setHeader("x-request-id", requestId);
    // Tells nginx not to hold a stream's events back.
    response.setHeader("x-accel-buffering", "no");

    const route = ROUTES.get(path);
    const outcome = route
      ? await this.#call(route, requestId, request, response).catch((error) =>
          this.#services.statusOf(error, requestId),
        )
      : NO_SUCH_METHOD;
    this.#log.debug({ requestId, path, code: outcome.code }, "call");

    // A call that fails before its headers answers in them, so that it is never taken for a connected stream.
    if (response.headersSent) response.end(trailersFrame(outcome));
    else response.writeHead(200, statusFields(outcome)).end();
  }

  /** Ends the streams, which would never end by themselves. Other calls under way may finish. */
  stopTakingCalls(): void {
    this.#isStopping = true;
    for (const stream of this.#streams) stream.abort(STOPPING);
  }

  async #call(
    route: Route,
    requestId: string,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<StatusObject> {
    const { path, server, streams, onlyReads } = route;
    const { trustedProxies, maxMessageBytes } = this.#settings;
    const ending = new AbortController();
    response.on("close", () => ending.abort(CALLER_GONE));

    try {
      const deadline = deadlineOf(request);
      const metadata = callMetadata(request, { requestId, isRoutine: onlyReads, trustedProxies });
      const message = await readMessage(request, maxMessageBytes);
      ending.signal.throwIfAborted();
      if (this.#isStopping) throw STOPPING;

      if (streams) this.#streams.add(ending);
      // To the wire a unary call is a stream of one message, so this serves both kinds.
      const outcome = await this.#services.call(server, requestId, (client) => {
        const call = client.makeServerStreamRequest(path, unchanged, unchanged, message, metadata, {
          deadline,
        });
        copyMessages(call, response, ending.signal);
        return call;
      });
      ending.signal.throwIfAborted();
      return outcome;
    } catch (error) {
      throw request.errored ? CALLER_GONE : error;
    } finally {
      this.#streams.delete(ending);
    }
  }
}

/** No faster than the browser reads them. */
function copyMessages(
  call: ClientReadableStream<Buffer>,
  response: ServerResponse,
  signal: AbortSignal,
): void {
  signal.addEventListener("abort", () =>
    call.removeAllListeners("data").removeAllListeners("metadata").resume().cancel(),
  );

  // A client learns from the headers that its watch is connected, which may be long before the first event.
  call.on("metadata", () => response.flushHeaders());
  call.on("data", (bytes: Buffer) => {
    if (!response.write(messageFrame(bytes))) call.pause();
  });
  response.on("drain", () => call.resume());
}
