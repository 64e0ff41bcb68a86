import { SOCKET } from "@ladders/contracts";
import type { Transport } from "../grpc/call.js";
import { type Answer, type BoundMethod, decodeRequest, runStream } from "../grpc/method.js";
import { firstRequest, type Stream } from "../grpc/stream.js";
import { type HttpServer, sendText, startHttpServer } from "../http/http-server.js";
import type { Launch } from "../settings/launch.js";
import type { ServerSettings } from "../settings/shared-settings.js";
import { acceptSockets } from "./sockets.js";

interface SocketServerOptions {
  readonly method: BoundMethod;
  readonly settings: ServerSettings;
  readonly allowedOrigins: readonly string[];
  readonly maxConnections: number;
  /** The setting that chose the port. */
  readonly portName: string;
}

/** Serves one streaming method on WebSockets, on a port of their own. */
export function startSocketServer(launch: Launch, options: SocketServerOptions): Promise<HttpServer> {
  const { method, settings, allowedOrigins, maxConnections, portName } = options;

  const sockets = acceptSockets({
    allowedOrigins,
    maxMessageBytes: settings.maxMessageBytes,
    decode: (bytes) => decodeRequest(method.definition, bytes),
    onSocket: (stream, { headers, socket }) =>
      serveSocket(method, stream, headers, socket.remoteAddress ?? ""),
  });

  return startHttpServer(
    launch,
    { tls: settings.tls, maxConnections, sockets, portName },
    (_request, response) =>
      sendText(response, 426, `Open a WebSocket at ${SOCKET.path}, with the subprotocol ${SOCKET.protocol}.`),
  );
}

/** Answers a socket with the access rule, the handler and the reports that the method has in gRPC. */
export function serveSocket(
  method: BoundMethod,
  socket: Stream<unknown> & { readonly isOpen: boolean },
  headers: Readonly<Record<string, unknown>>,
  peer: string,
): Promise<Answer> {
  const transport: Transport = {
    header: (name) => String(headers[name] ?? ""),
    peer: () => peer,
    isCancelled: () => !socket.isOpen,
    onCancelled: (listener) => socket.onGone(listener),
  };
  return runStream(method, transport, socket, firstRequest(socket));
}
