import type { BoundMethod } from "../grpc/method.js";
import type { Environment } from "./settings.js";

/** All that a service is started with. */
export interface Launch {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly env: Environment;
  /** For the gateway: the methods of the services in this process, by path. It calls those directly. */
  readonly localMethods?: ReadonlyMap<string, BoundMethod>;
  /** game-service's address, once this process knows it. It is a function because prize-service starts first. */
  readonly gameAddress?: () => string | undefined;
}

/** A service that is listening. */
export interface RunningService {
  /** `host:port` */
  readonly address: string;
  /** `host:port`, if it also serves WebSockets on a port of their own. */
  readonly socketAddress?: string | undefined;
  /** Its gRPC methods, by path. */
  readonly methods?: ReadonlyMap<string, BoundMethod>;
  /** Resolves once the service can do its work, which may mean waiting for Redis. */
  readonly ready: Promise<void>;
  stop(): Promise<void>;
}

export function formatAddress(host: string, port: number): string {
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}
