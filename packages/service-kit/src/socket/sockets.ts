import type { IncomingMessage } from "node:http";
import { SOCKET } from "@ladders/contracts";
import { WebSocket, WebSocketServer } from "ws";
import { SOCKET_HEADER } from "../grpc/call.js";
import { RpcError, toStatus } from "../grpc/rpc-error.js";
import { MAX_HEADER_BYTES, refuseConnection, type SocketHandler } from "../http/http-server.js";
import { SocketStream } from "./socket-stream.js";

const MESSAGE_TOO_BIG = 1009;
const PING_MS = 30_000;

/** The largest request is an attach, and its token could also be sent as a header. */
const MAX_REQUEST_BYTES = MAX_HEADER_BYTES;

export const STOPPING = new RpcError("UNAVAILABLE", "the server is stopping; try again");

export const TOO_LARGE = toStatus(
  new RpcError("INVALID_REQUEST", "the message is larger than the server takes"),
  "",
);

/** ws itself closes on a message that is too large, and would do so with a code of its own. */
class Socket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    if (code !== MESSAGE_TOO_BIG) super.close(code, reason);
    else super.close(SOCKET.errorCodeBase + TOO_LARGE.code, TOO_LARGE.details);
  }
}

interface SocketOptions<Request> {
  readonly allowedOrigins: readonly string[];
  readonly maxMessageBytes: number;
  decode(bytes: Buffer): Request | RpcError;
  onSocket(stream: SocketStream<Request>, request: IncomingMessage): void;
}

/** Takes a server's WebSockets, and keeps them until they close or the server stops. */
export function acceptSockets<Request>(options: SocketOptions<Request>): SocketHandler {
  const streams = new Set<SocketStream<Request>>();
  const server = new WebSocketServer({
    WebSocket: Socket,
    noServer: true,
    skipUTF8Validation: true,
    clientTracking: false,
    autoPong: false,
    maxPayload: Math.min(options.maxMessageBytes, MAX_REQUEST_BYTES),
    handleProtocols: () => SOCKET.protocol,
  });

  return {
    upgrade(request, connection, head) {
      const refusal = refusalOf(request, options.allowedOrigins);
      if (refusal) return refuseConnection(connection, ...refusal);

      server.handleUpgrade(request, connection, head, (socket) => {
        const stream = new SocketStream(socket, connection, options.decode);
        const pings = setInterval(() => stream.ping(), PING_MS);
        streams.add(stream);
        stream.onGone(() => {
          clearInterval(pings);
          streams.delete(stream);
        });
        options.onSocket(stream, request);
      });
    },

    stop() {
      server.close();
      for (const stream of streams) stream.end(toStatus(STOPPING, ""));
    },

    terminate() {
      for (const stream of streams) stream.terminate();
    },
  };
}

function refusalOf(
  { url = "", headers }: IncomingMessage,
  allowedOrigins: readonly string[],
): [httpStatus: number, text: string] | undefined {
  if (url.split("?")[0] !== SOCKET.path) return [404, `The socket is at ${SOCKET.path}.`];

  const protocols = headers[SOCKET_HEADER]?.split(/\s*,\s*/) ?? [];
  if (!protocols.includes(SOCKET.protocol)) return [400, `Ask for the subprotocol ${SOCKET.protocol}.`];

  // A browser opens a socket to any origin without asking first. Other clients name none.
  const { origin } = headers;
  const ownHosts = [headers.host ?? "", ...String(headers["x-forwarded-host"] ?? "").split(",")];
  if (origin === undefined || allowedOrigins.includes(origin)) return undefined;
  if (ownHosts.some((host) => isHostOf(origin, host.trim()))) return undefined;
  return [403, "This origin isn't in the server's LADDERS_ALLOWED_ORIGINS."];
}

/** A proxy may spell out the default port, which an origin leaves out. */
function isHostOf(origin: string, host: string): boolean {
  const page = URL.parse(origin);
  return page !== null && page.host !== "" && URL.parse(`${page.protocol}//${host}`)?.host === page.host;
}
