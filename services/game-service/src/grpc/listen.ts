import { PLAY_PATH, type proto } from "@ladders/contracts";
import {
  type BoundMethod,
  bindMethods,
  type GrpcServer,
  type Launch,
  type ServerOptions,
  type Service,
  startGrpcServer,
} from "@ladders/service-kit";
import { startSocketServer } from "@ladders/service-kit/socket";
import type { GameSettings } from "../settings.js";
import { relayService } from "./relay.js";

/** Connections beyond the limit on streams, for sockets that haven't attached yet or are about to be refused. */
const SPARE_CONNECTIONS = 1000;

/**
 * Serves the service over gRPC. It also serves `Play` to WebSockets, through a gateway's relay or on
 * `LADDERS_SOCKET_PORT`.
 */
export async function listen(
  launch: Launch,
  service: Service<proto.GameServiceDefinition>,
  options: ServerOptions,
  { socketPort, allowedOrigins, limits }: GameSettings,
): Promise<GrpcServer & { socketAddress?: string }> {
  const play = bindMethods(service, options).get(PLAY_PATH) as BoundMethod;
  const grpc = await startGrpcServer(launch, { ...options, services: [service, relayService(play)] });
  if (socketPort === undefined) return grpc;

  const maxConnections = limits.streams + SPARE_CONNECTIONS;
  const sockets = await startSocketServer(
    { ...launch, port: socketPort },
    {
      method: play,
      settings: options.settings,
      allowedOrigins,
      maxConnections,
      portName: "LADDERS_SOCKET_PORT",
    },
  ).catch(async (error: unknown) => {
    await grpc.stop();
    throw error;
  });

  return {
    ...grpc,
    socketAddress: sockets.address,
    async stop() {
      await Promise.all([grpc.stop(), sockets.stop()]);
    },
  };
}
