import type { proto } from "@ladders/contracts";
import {
  type GrpcServer,
  type Launch,
  type ServerOptions,
  type Service,
  startGrpcServer,
} from "@ladders/service-kit";
import type { GameSettings } from "../settings.js";

/** For sockets that have yet to attach, or to be told that the replica is full. */
const SPARE_CONNECTIONS = 1000;

/** Serves the service over gRPC, and `Play` on WebSockets too if they have a port. */
export async function listen(
  launch: Launch,
  service: Service<proto.GameServiceDefinition>,
  options: ServerOptions,
  { socketPort, allowedOrigins, limits }: GameSettings,
): Promise<GrpcServer & { socketAddress?: string }> {
  const grpc = await startGrpcServer(launch, { ...options, services: [service] });
  if (socketPort === undefined) return grpc;

  const { startSocketServer } = await import("@ladders/service-kit/socket");
  const maxConnections = limits.streams + SPARE_CONNECTIONS;
  const sockets = await startSocketServer(
    { ...launch, port: socketPort },
    { ...options, service, method: "play", allowedOrigins, maxConnections, portName: "LADDERS_SOCKET_PORT" },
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
