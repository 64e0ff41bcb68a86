import type { IncomingMessage } from "node:http";
import { status } from "@grpc/grpc-js";
import { PLAY_PATH, SOCKET } from "@ladders/contracts";
import {
  decodeRequest,
  endCallSpan,
  SOCKET_HEADER,
  type SocketHandler,
  startServerSpan,
  type Tracer,
  withSpan,
} from "@ladders/service-kit";
import { acceptSockets, type SocketStream, serveSocket } from "@ladders/service-kit/socket";
import { callHeaders, requestIdOf } from "../call-headers.js";
import type { Services } from "../services.js";
import type { GatewaySettings } from "../settings.js";
import { Relays } from "./relays.js";

/** Hands each WebSocket to game-service: directly if that is in this process, and otherwise through a relay. */
export function passSocketsOn(services: Services, settings: GatewaySettings, tracer?: Tracer): SocketHandler {
  const { allowedOrigins, maxMessageBytes, trustedProxies } = settings;
  const play = services.localMethods.get(PLAY_PATH);
  const relays = new Relays(services, maxMessageBytes);

  /** Resolves with the gRPC code with which the socket's call ended. */
  async function passOn(socket: SocketStream<unknown>, request: IncomingMessage): Promise<status> {
    const requestId = requestIdOf(request);

    try {
      const headers = callHeaders(request, requestId, trustedProxies);
      headers[SOCKET_HEADER] = SOCKET.protocol;
      if (!play) return await relays.carry(socket as SocketStream<Buffer>, headers, requestId);

      return (await serveSocket(play, socket, headers, "")).failure?.code ?? status.OK;
    } catch (error) {
      const failure = services.statusOf(error, requestId);
      socket.end(failure);
      return failure.code;
    }
  }

  return acceptSockets<unknown>({
    allowedOrigins,
    maxMessageBytes,
    decode: (bytes) => (play ? decodeRequest(play.definition, bytes) : bytes),
    async onSocket(socket, request) {
      const span = tracer && startServerSpan(tracer, PLAY_PATH.slice(1), request.headers);
      const code = await withSpan(span, () => passOn(socket, request));
      if (span) endCallSpan(span, code);
    },
  });
}
