import { SOCKET } from "@ladders/contracts";
import type { Transport } from "../grpc/call.js";
import { decodeRequest, runStream } from "../grpc/method.js";
import { bindingOf, type ServerOptions, type Service } from "../grpc/server.js";
import type { MethodDefinition, ServiceDefinition, StreamHandler } from "../grpc/service.js";
import { firstRequest } from "../grpc/stream.js";
import { type HttpServer, sendText, startHttpServer } from "../http-server.js";
import type { Launch } from "../launch.js";
import { acceptSockets } from "./sockets.js";

interface SocketServerOptions<Definition extends ServiceDefinition> extends ServerOptions {
  readonly service: Service<Definition>;
  readonly method: keyof Definition["methods"] & string;
  readonly allowedOrigins: readonly string[];
  readonly maxConnections: number;
  /** The setting that chose the port. */
  readonly portName: string;
}

/** Serves one streaming method on WebSockets, with the access rule, the handler and the reports that it has in gRPC. */
export function startSocketServer<Definition extends ServiceDefinition>(
  launch: Launch,
  options: SocketServerOptions<Definition>,
): Promise<HttpServer> {
  const { method: key, settings, allowedOrigins, maxConnections, portName } = options;
  const service = options.service as unknown as Service<ServiceDefinition>;
  const method = service.definition.methods[key] as MethodDefinition;
  const handler = service.handlers[key] as unknown as StreamHandler<unknown>;
  const binding = bindingOf(service, key, method, options);

  const sockets = acceptSockets({
    allowedOrigins,
    maxMessageBytes: settings.maxMessageBytes,
    decode: (bytes) => decodeRequest(method, bytes),
    onSocket(stream, { headers, socket: { remoteAddress = "" } }) {
      const transport: Transport = {
        header: (name) => String(headers[name] ?? ""),
        peer: () => remoteAddress,
        isCancelled: () => !stream.isOpen,
        onCancelled: (listener) => stream.onGone(listener),
      };
      runStream(transport, stream, firstRequest(stream), handler, binding);
    },
  });

  return startHttpServer(
    launch,
    { tls: settings.tls, maxConnections, sockets, portName },
    (_request, response) =>
      sendText(response, 426, `Open a WebSocket at ${SOCKET.path}, with the subprotocol ${SOCKET.protocol}.`),
  );
}
