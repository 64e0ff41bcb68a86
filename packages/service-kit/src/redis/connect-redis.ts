import { Cluster, type ClusterOptions, Redis, type RedisOptions } from "ioredis";
import type { RedisSettings } from "./redis-settings.js";

export type RedisClient = Redis | Cluster;

const RECONNECT_DELAY_MS = 200;

/** Opens a connection to a single Redis or a cluster, which keeps trying until it is told to `disconnect`. */
export function connectRedis(
  { cluster, nodes }: RedisSettings,
  options: RedisOptions = {},
  clusterOptions: ClusterOptions = {},
): RedisClient {
  const retryStrategy = () => RECONNECT_DELAY_MS;
  const shared = { connectTimeout: 2000, ...options };
  if (!cluster) return gatherWrites(new Redis({ ...nodes[0], retryStrategy, ...shared }));

  const { username, password, tls } = nodes[0] ?? {};
  return new Cluster(
    nodes.map(({ host, port }) => ({ host, port })),
    {
      clusterRetryStrategy: retryStrategy,
      enableOfflineQueue: options.enableOfflineQueue ?? true,
      slotsRefreshInterval: 5000,
      // A certificate names its host, so the name must reach TLS unresolved.
      dnsLookup: (host, resolved) => resolved(null, host),
      redisOptions: { username, password, tls, ...shared },
      ...clusterOptions,
    },
  ).on("+node", gatherWrites);
}

/** Commands that are sent together leave in one write, which saves a system call here and an fsync in Redis for each. */
function gatherWrites(redis: Redis): Redis {
  const sendCommand = redis.sendCommand.bind(redis);

  redis.sendCommand = (...args) => {
    const { stream } = redis;
    if (stream?.writableCorked === 0) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    return sendCommand(...args);
  };
  return redis;
}

/** The connection to each server that takes writes. */
export function primariesOf(client: RedisClient): Redis[] {
  return client instanceof Cluster ? client.nodes("master") : [client];
}
