import type { IncomingMessage, ServerResponse } from "node:http";
import { type ClientReadableStream, Metadata, type StatusObject, status } from "@grpc/grpc-js";
import {
  type Answer,
  type BoundMethod,
  decodeRequest,
  endCallSpan,
  type Logger,
  RpcError,
  runUnary,
  startServerSpan,
  type Tracer,
  type Transport,
  toStatus,
  withSpan,
} from "@ladders/service-kit";
import { STOPPING } from "@ladders/service-kit/socket";
import { callHeaders, deadlineOf, requestIdOf } from "../call-headers.js";
import { type Services, TIMED_OUT, unchanged } from "../services.js";
import type { GatewaySettings } from "../settings.js";
import { binaryCodec, type Codec } from "./codec.js";
import { refusalOfEncoding } from "./compression.js";
import { connectStream, connectUnary, jsonLines, queryOf } from "./connect.js";
import { sendConnectError } from "./connect-error.js";
import type { Exchange } from "./exchange.js";
import { grpcWeb } from "./grpc-web.js";
import { noSuchMethod, ROUTES, type Route } from "./routes.js";

const GRPC_WEB = /^application\/grpc-web(-text)?(?:\+(proto|json))?$/;
const CONNECT = /^application\/(connect\+)?(proto|json)$/;

const CALLER_GONE = new RpcError("UNAVAILABLE", "the caller has gone");

const SUCCESS: StatusObject = { code: status.OK, details: "", metadata: new Metadata() };

/** A call that has been read, on its way to a service. */
interface OutgoingCall {
  readonly route: Route;
  readonly headers: Record<string, string>;
  readonly deadline: number;
  readonly codec: Codec;
  /** The request, in binary. */
  readonly message: Buffer;
  readonly exchange: Exchange;
  readonly response: ServerResponse;
}

/** Passes calls in gRPC-Web and in the Connect protocol on to the services. */
export class CallProxy {
  readonly #settings: GatewaySettings;
  readonly #log: Logger;
  readonly #tracer: Tracer | undefined;
  readonly #services: Services;
  readonly #streams = new Set<AbortController>();
  #json: Promise<typeof import("./json.js")> | undefined;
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

    const refusal = refusalOfEncoding(exchange.encoding, response);
    if (refusal) return exchange.end(refusal);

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
    route: Route,
    requestId: string,
    exchange: Exchange,
    response: ServerResponse,
  ): Promise<StatusObject> {
    const { req: request } = response;
    const { trustedProxies, maxMessageBytes } = this.#settings;

    try {
      const deadline = deadlineOf(request);
      const headers = callHeaders(request, requestId, trustedProxies);
      const body = await exchange.read(maxMessageBytes);
      const codec = exchange.isJson ? (await this.#loadJson()).jsonCodec(route) : binaryCodec(route);
      const call = { route, headers, deadline, codec, message: codec.toService(body), exchange, response };
      if (response.destroyed) throw CALLER_GONE;
      if (this.#isStopping) throw STOPPING;

      const method = !route.streams && this.#services.localMethods.get(route.path);
      return await (method ? callDirectly(method, call) : this.#callOverGrpc(call, requestId));
    } catch (error) {
      throw request.errored ? CALLER_GONE : error;
    }
  }

  async #callOverGrpc(outgoing: OutgoingCall, requestId: string): Promise<StatusObject> {
    const { route, headers, deadline, codec, message, exchange, response } = outgoing;
    const metadata = new Metadata();
    for (const [name, value] of Object.entries(headers)) metadata.set(name, value);

    const ending = new AbortController();
    response.on("close", () => ending.abort(CALLER_GONE));
    if (route.streams) this.#streams.add(ending);

    try {
      // To the wire a unary call is a stream of one message, so this serves both kinds.
      const outcome = await this.#services.call(route.server, requestId, (client) => {
        const call = client.makeServerStreamRequest(
          route.path,
          unchanged,
          codec.toCaller,
          message,
          metadata,
          { deadline },
        );
        copyMessages(call, exchange, response, ending.signal);
        return call;
      });
      ending.signal.throwIfAborted();
      return outcome;
    } finally {
      this.#streams.delete(ending);
    }
  }

  #loadJson(): Promise<typeof import("./json.js")> {
    this.#json ??= import("./json.js");
    return this.#json;
  }
}

/** For a unary method of a service in this process. The same access rule and handler answer as over gRPC. */
async function callDirectly(method: BoundMethod, outgoing: OutgoingCall): Promise<StatusObject> {
  const { headers, deadline, codec, message, exchange, response } = outgoing;
  const transport: Transport = {
    header: (name) => headers[name] ?? "",
    peer: () => "",
    isCancelled: () => response.destroyed || response.writableEnded,
    onCancelled: (listener) => response.on("close", listener),
  };

  const answering = runUnary(method, transport, decodeRequest(method.definition, message));
  const answer = await (deadline === Number.POSITIVE_INFINITY
    ? answering
    : untilDeadline(answering, deadline));
  if (answer.failure) return answer.failure;
  if (!answer.response) throw CALLER_GONE;

  exchange.write(codec.encode(answer.response));
  return SUCCESS;
}

function untilDeadline(answering: Promise<Answer>, deadline: number): Promise<Answer> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, deadline - Date.now(), { failure: TIMED_OUT });
    void answering.then(resolve).finally(() => clearTimeout(timer));
  });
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
