import type { IncomingMessage, ServerResponse } from "node:http";
import { Metadata, type StatusObject, status } from "@grpc/grpc-js";
import { type GrpcReplicas, grpcReplicas } from "@ladders/client/grpc-replicas";
import type { ServerName } from "@ladders/contracts";
import { parseAddresses } from "@ladders/contracts";
import { type Logger, RpcError, toRpcError, toStatus } from "@ladders/service-kit";
import { sendText } from "../http-server.js";
import type { GatewaySettings } from "../settings.js";
import { callMetadata, deadlineOf, requestIdOf } from "./call-metadata.js";
import { readMessage, statusFields, trailersFrame } from "./frames.js";
import { relay } from "./relay.js";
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
const TIMED_OUT: StatusObject = {
  code: status.DEADLINE_EXCEEDED,
  details: "the call's grpc-timeout ran out",
  metadata: new Metadata(),
};

/** Passes gRPC-Web calls on to the services, without reading their messages. */
export class GrpcWebProxy {
  readonly #settings: GatewaySettings;
  readonly #log: Logger;
  readonly #replicas: Record<ServerName, GrpcReplicas>;
  readonly #streams = new Set<AbortController>();
  #isStopping = false;

  constructor(settings: GatewaySettings, log: Logger) {
    const dial = (name: ServerName) =>
      grpcReplicas(name, parseAddresses(settings.addresses[name]), settings.ca);

    this.#settings = settings;
    this.#log = log;
    this.#replicas = { board: dial("board"), game: dial("game"), prize: dial("prize") };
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
          this.#errorStatus(error, requestId),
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

  close(): void {
    for (const replicas of Object.values(this.#replicas)) replicas.close();
  }

  async #call(
    route: Route,
    requestId: string,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<StatusObject> {
    const { path, server, streams } = route;
    const ending = new AbortController();
    response.on("close", () => ending.abort(CALLER_GONE));

    try {
      const deadline = deadlineOf(request);
      const metadata = callMetadata(request, route, requestId, this.#settings.trustedProxies);
      const message = await readMessage(request, this.#settings.maxMessageBytes);
      ending.signal.throwIfAborted();
      if (this.#isStopping) throw STOPPING;

      if (streams) this.#streams.add(ending);
      const { channel, address } = this.#replicas[server].next();
      const outcome = await relay({ channel, path, message, metadata, deadline }, response, ending.signal);

      // A service's errors all carry details. One without is the transport's, and names inner addresses.
      const isFromService = outcome.metadata.get("grpc-status-details-bin").length > 0;
      if (outcome.code === status.DEADLINE_EXCEEDED) return TIMED_OUT;
      if (outcome.code !== status.UNAVAILABLE || isFromService) return outcome;

      this.#log.warn({ requestId, cause: outcome.details }, `can't reach ${address}`);
      throw new RpcError("UNAVAILABLE", `the gateway can't reach ${server}-service; try again`);
    } catch (error) {
      throw request.errored ? CALLER_GONE : error;
    } finally {
      this.#streams.delete(ending);
    }
  }

  #errorStatus(error: unknown, requestId: string): StatusObject {
    const rpcError = toRpcError(error);
    if (rpcError.reason === "INTERNAL") this.#log.error({ requestId, err: error }, "call failed");
    return toStatus(rpcError, requestId);
  }
}
