import type { Environment } from "./settings.js";

/** All that a service is started with. */
export interface Launch {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly env: Environment;
}

/** A service that is listening. */
export interface RunningService {
  /** `host:port` */
  readonly address: string;
  /** `host:port`, if it also serves WebSockets on a port of their own. */
  readonly socketAddress?: string | undefined;
  /** Resolves once the service can do its work, which may mean waiting for Redis. */
  readonly ready: Promise<void>;
  stop(): Promise<void>;
}

export function formatAddress(host: string, port: number): string {
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}
