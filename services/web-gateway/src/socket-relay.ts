import type { IncomingMessage } from "node:http";
import { type ClientDuplexStream, type StatusObject, status } from "@grpc/grpc-js";
import { proto, SOCKET } from "@ladders/contracts";
import {
  endCallSpan,
  firstRequest,
  RpcError,
  SOCKET_HEADER,
  type SocketHandler,
  startServerSpan,
  type Tracer,
  withSpan,
} from "@ladders/service-kit";
import { acceptSockets, type SocketStream } from "@ladders/service-kit/socket";
import { callMetadata, requestIdOf } from "./call-metadata.js";
import { type Services, unchanged } from "./services.js";
import type { GatewaySettings } from "./settings.js";

const PLAY = `/${proto.GameServiceDefinition.fullName}/${proto.GameServiceDefinition.methods.play.name}`;

/** Passes each WebSocket on to game-service as a `Play` stream. */
export function relaySockets(services: Services, settings: GatewaySettings, tracer?: Tracer): SocketHandler {
  const { allowedOrigins, maxMessageBytes, trustedProxies } = settings;

  async function relay(
    socket: SocketStream<Buffer>,
    request: IncomingMessage,
    requestId: string,
  ): Promise<StatusObject> {
    const metadata = callMetadata(request, requestId, trustedProxies);
    metadata.set(SOCKET_HEADER, SOCKET.protocol);

    const attach = await firstRequest(socket);
    if (attach instanceof RpcError) throw attach;

    return services.call("game", requestId, (client) => {
      const call = client.makeBidiStreamRequest(PLAY, unchanged, unchanged, metadata);
      call.write(attach);
      copyMessages(socket, call, (error) => socket.end(services.statusOf(error, requestId)));
      return call;
    });
  }

  return acceptSockets({
    allowedOrigins,
    maxMessageBytes,
    decode: unchanged,
    async onSocket(socket, request) {
      const requestId = requestIdOf(request);
      const span = tracer && startServerSpan(tracer, PLAY.slice(1), request.headers);
      const outcome = await withSpan(span, () =>
        relay(socket, request, requestId).catch((error) => services.statusOf(error, requestId)),
      );
      if (span) endCallSpan(span, outcome.code);
      socket.end(outcome.code === status.OK ? undefined : outcome);
    },
  });
}

/** Both ways, and no faster than the other side takes them. */
function copyMessages(
  socket: SocketStream<Buffer>,
  call: ClientDuplexStream<Buffer, Buffer>,
  onBadMessage: (error: RpcError) => void,
): void {
  socket.onRequest((message) => {
    if (message instanceof RpcError) onBadMessage(message);
    else if (!call.write(message)) socket.pause();
  });
  call.on("drain", () => socket.resume());

  call.on("data", (message: Buffer) => {
    call.pause();
    socket.send(message, () => call.resume());
  });
  socket.onGone(() => call.removeAllListeners("data").resume().cancel());
}
