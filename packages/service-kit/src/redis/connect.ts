import { once } from "node:events";
import { Cluster, type ClusterOptions, Redis, type RedisOptions } from "ioredis";
import { isDemotion } from "./redis-errors.js";
import type { RedisSettings } from "./redis-settings.js";
import { nameOf, TlsConnector, TlsSentinelConnector } from "./tls-connectors.js";

export type RedisClient = Redis | Cluster;

const RECONNECT_DELAY_MS = 200;
const CONNECT_TIMEOUT_MS = 2000;
const DISCONNECT_TIMEOUT_MS = 250;

/** A server that leaves a command unanswered for this long is given up. */
export const SILENCE_MS = 4000;

/** Opens a connection, which follows the primaries and keeps trying until it is told to `disconnect`. */
export function connectRedis(
  { cluster, nodes, sentinel }: Pick<RedisSettings, "cluster" | "nodes" | "sentinel">,
  { enableAutoPipelining = false, ...given }: Omit<RedisOptions, "replyMapping"> = {},
  clusterOptions: ClusterOptions = {},
): RedisClient {
  const retryStrategy = () => RECONNECT_DELAY_MS;
  const { host, port, path, db, ...access } = nodes[0] ?? {};
  const options = {
    ...access,
    connectTimeout: CONNECT_TIMEOUT_MS,
    disconnectTimeout: DISCONNECT_TIMEOUT_MS,
    socketTimeout: SILENCE_MS,
    ...(access.tls && { Connector: sentinel ? TlsSentinelConnector : TlsConnector }),
    ...given,
  };

  if (cluster) {
    return new Cluster(
      nodes.map(({ host, port }) => ({ host, port })),
      {
        clusterRetryStrategy: retryStrategy,
        // No auto-pipelining: a whole pipeline fails if the slots move while it is being gathered.
        enableOfflineQueue: options.enableOfflineQueue ?? true,
        slotsRefreshInterval: 5000,
        // A certificate names its host, so the name must reach TLS unresolved.
        dnsLookup: (host, resolved) => resolved(null, host),
        redisOptions: { ...options, tls: access.tls && { ...access.tls, ...nameOf(host ?? "") } },
        ...clusterOptions,
      },
    );
  }

  const location = sentinel
    ? {
        ...sentinel,
        failoverDetector: true,
        sentinelRetryStrategy: retryStrategy,
        sentinelReconnectStrategy: retryStrategy,
        sentinelCommandTimeout: CONNECT_TIMEOUT_MS,
        enableTLSForSentinelMode: Boolean(access.tls),
        sentinelTLS: access.tls,
      }
    : { host, port, path };
  const redis = new Redis({
    ...location,
    db,
    retryStrategy,
    enableAutoPipelining,
    reconnectOnError: isDemotion,
    ...options,
  });

  // Each of the commands that fail together asks for a disconnect, and ioredis adds a listener for each.
  redis.on("connect", () => redis.stream.setMaxListeners(0));
  refuseOtherDatabase(redis);
  reportEarlyClose(redis);
  return redis;
}

/**
 * If SELECT fails, ioredis only emits an error and carries on in database 0. We throw from the listener to fail the
 * handshake.
 */
function refuseOtherDatabase(redis: Redis): void {
  redis.on("error", (error: Error & { command?: { name: string } }) => {
    if (error.command?.name === "select")
      throw new Error(`Redis refused database ${redis.options.db}: ${error.message}`);
  });
}

/** A proxy that doesn't know the server's name, or has no server, may hang up without a word. */
function reportEarlyClose(redis: Redis): void {
  let isUnexplained = false;
  for (const event of ["connect", "ready", "error"]) {
    redis.on(event, () => {
      isUnexplained = event === "connect";
    });
  }

  redis.on("reconnecting", () => {
    if (isUnexplained) redis.emit("error", new Error("the connection was closed before it was ready"));
  });
}

/** Finds out why connecting failed. A cluster client only says that every node failed, even if the password is wrong. */
export async function causeOfFailure(
  client: RedisClient,
  { nodes }: RedisSettings,
  error: unknown,
): Promise<unknown> {
  if (!(client instanceof Cluster) || client.status === "ready") return error;

  const probe = connectRedis({ cluster: false, nodes }, { maxRetriesPerRequest: 0 }).on("error", () => {});
  const cause = await once(probe, "ready", { signal: AbortSignal.timeout(2 * CONNECT_TIMEOUT_MS) })
    .then(() => probe.cluster("SLOTS"))
    .then(
      () => error,
      (probeError: unknown) => probeError,
    );

  probe.disconnect();
  return cause;
}
