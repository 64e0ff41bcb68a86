import type { IncomingMessage, ServerResponse } from "node:http";
import { type ClientReadableStream, type StatusObject, status } from "@grpc/grpc-js";
import {
  endCallSpan,
  type Logger,
  RpcError,
  startServerSpan,
  type Tracer,
  toStatus,
  withSpan,
} from "@ladders/service-kit";
import { STOPPING } from "@ladders/service-kit/socket";
import { callMetadata, deadlineOf, requestIdOf } from "../call-metadata.js";
import { type Services, unchanged } from "../services.js";
import type { GatewaySettings } from "../settings.js";
import { connectStream, connectUnary, jsonLines, queryOf } from "./connect.js";
import { sendConnectError } from "./connect-error.js";
import type { Exchange } from "./exchange.js";
import { grpcWeb } from "./grpc-web.js";
import { noSuchMethod, ROUTES, type Route } from "./routes.js";

const GRPC_WEB = /^application\/grpc-web(-text)?(?:\+(proto|json))?$/;
const CONNECT = /^application\/(connect\+)?(proto|json)$/;

const CALLER_GONE = new RpcError("UNAVAILABLE", "the caller has gone");

/** Binary messages pass through unread. */
const BINARY = { toService: unchanged, toCaller: unchanged };

/** Passes calls in gRPC-Web and in the Connect protocol on to the services. */
export class CallProxy {
  readonly #settings: GatewaySettings;
  readonly #log: Logger;
  readonly #tracer: Tracer | undefined;
  readonly #services: Services;
  readonly #streams = new Set<AbortController>();
  #isStopping = false;

  constructor(services: Services, settings: GatewaySettings, log: Logger, tracer?: Tracer) {
    this.#services = services;
    this.#settings = settings;
    this.#log = log;
    this.#tracer = tracer;
  }

  async forward(path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const requestId = requestIdOf(request);
    response.setHeader("cache-control", "no-store");
    response.setHeader("x-request-id", requestId);
    // Tells nginx not to hold a stream's events back.
    response.setHeader("x-accel-buffering", "no");

    const route = ROUTES.get(path);
    const methods = route?.onlyReads === false ? ["POST"] : ["GET", "POST"];
    if (!methods.includes(request.method ?? "")) {
      const refusal = new RpcError("INVALID_REQUEST", `call this method with ${methods.join(" or ")}`);
      return sendConnectError(
        response.setHeader("allow", methods.join(", ")),
        toStatus(refusal, requestId),
        405,
      );
    }

    const exchange = chooseProtocol(route, request, response);
    if (exchange instanceof RpcError) return sendConnectError(response, toStatus(exchange, requestId), 415);

    // A path that names no method is the caller's own text, which is neither logged nor traced.
    if (!route) return exchange.end(noSuchMethod(path));

    const span = this.#tracer && startServerSpan(this.#tracer, path.slice(1), request.headers);
    await withSpan(span, async () => {
      const outcome = await this.#call(route, requestId, exchange, response).catch((error) =>
        this.#services.statusOf(error, requestId),
      );
      this.#log.debug({ requestId, path, code: outcome.code }, "call");
      if (span) endCallSpan(span, response.destroyed ? status.CANCELLED : outcome.code);
      exchange.end(outcome);
    });
  }

  /** Ends the streams, which would never end by themselves. Other calls under way may finish. */
  stopTakingCalls(): void {
    this.#isStopping = true;
    for (const stream of this.#streams) stream.abort(STOPPING);
  }

  async #call(
    { path, server, streams }: Route,
    requestId: string,
    exchange: Exchange,
    response: ServerResponse,
  ): Promise<StatusObject> {
    const { req: request } = response;
    const { trustedProxies, maxMessageBytes } = this.#settings;
    const ending = new AbortController();
    response.on("close", () => ending.abort(CALLER_GONE));

    try {
      const deadline = deadlineOf(request);
      const metadata = callMetadata(request, requestId, trustedProxies);
      const body = await exchange.read(maxMessageBytes);
      const codec = exchange.isJson ? (await import("./json.js")).jsonCodec(path) : BINARY;
      const message = codec.toService(body);
      ending.signal.throwIfAborted();
      if (this.#isStopping) throw STOPPING;

      if (streams) this.#streams.add(ending);
      // To the wire a unary call is a stream of one message, so this serves both kinds.
      const outcome = await this.#services.call(server, requestId, (client) => {
        const call = client.makeServerStreamRequest(path, unchanged, codec.toCaller, message, metadata, {
          deadline,
        });
        copyMessages(call, exchange, response, ending.signal);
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

/** A form on any site can post to the gateway, but with none of these content types. So none is ever guessed. */
function chooseProtocol(
  route: Route | undefined,
  request: IncomingMessage,
  response: ServerResponse,
): Exchange | RpcError {
  const contentType =
    request.method === "GET"
      ? `application/${queryOf(request).get("encoding") ?? "json"}`
      : (request.headers["content-type"] ?? "").replace(/\s*;.*/, "").toLowerCase();

  const web = GRPC_WEB.exec(contentType);
  if (web) return grpcWeb(request, response, { isText: Boolean(web[1]), isJson: web[2] === "json" });

  const [, isFramed, encoding] = CONNECT.exec(contentType) ?? [];
  const isJson = encoding === "json";
  if (isFramed && route?.streams !== false) return connectStream(request, response, isJson);
  if (isJson && !isFramed && route?.streams) return jsonLines(request, response);
  if (encoding && !isFramed && !route?.streams) return connectUnary(request, response, isJson);

  const binary = route?.streams ? "application/connect+proto" : "application/proto";
  return new RpcError(
    "INVALID_REQUEST",
    `the request's content type is ${contentType || "missing"}; ` +
      `send the header "content-type: application/json", or ${binary}, or gRPC-Web's`,
  );
}

/** No faster than the caller reads them. */
function copyMessages(
  call: ClientReadableStream<Buffer>,
  exchange: Exchange,
  response: ServerResponse,
  signal: AbortSignal,
): void {
  signal.addEventListener("abort", () =>
    call.removeAllListeners("data").removeAllListeners("metadata").resume().cancel(),
  );

  call.on("metadata", () => exchange.start());
  call.on("data", (message: Buffer) => {
    if (!exchange.write(message)) call.pause();
  });
  response.on("drain", () => call.resume());
}
