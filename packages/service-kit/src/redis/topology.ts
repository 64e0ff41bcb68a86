// Whether Redis is one server or a cluster is known here, and nowhere else.
import { once } from "node:events";
import { Cluster, type ClusterOptions, Redis, type RedisOptions } from "ioredis";
import type { RedisSettings } from "./redis-settings.js";

export type RedisClient = Redis | Cluster;

const RECONNECT_DELAY_MS = 200;
const CONNECT_TIMEOUT_MS = 2000;

/** Opens a connection, which keeps trying until it is told to `disconnect`. */
export function connectRedis(
  { cluster, nodes }: RedisSettings,
  options: RedisOptions = {},
  clusterOptions: ClusterOptions = {},
): RedisClient {
  const retryStrategy = () => RECONNECT_DELAY_MS;
  const { enableAutoPipelining = false, ...nodeOptions } = { connectTimeout: CONNECT_TIMEOUT_MS, ...options };
  if (!cluster) return new Redis({ ...nodes[0], retryStrategy, enableAutoPipelining, ...nodeOptions });

  const { username, password, tls } = nodes[0] ?? {};
  return new Cluster(
    nodes.map(({ host, port }) => ({ host, port })),
    {
      clusterRetryStrategy: retryStrategy,
      enableAutoPipelining,
      enableOfflineQueue: options.enableOfflineQueue ?? true,
      slotsRefreshInterval: 5000,
      // A certificate names its host, so the name must reach TLS unresolved.
      dnsLookup: (host, resolved) => resolved(null, host),
      redisOptions: { username, password, tls, ...nodeOptions },
      ...clusterOptions,
    },
  );
}

/** The connection to each server that takes writes. */
export function primariesOf(client: RedisClient): Redis[] {
  return client instanceof Cluster ? client.nodes("master") : [client];
}

/** The commands of pub/sub. On a cluster a channel lives with the key of the same name. */
export function pubSubOf({ cluster }: RedisSettings) {
  return cluster
    ? ({
        publish: "SPUBLISH",
        subscribe: "ssubscribe",
        unsubscribe: "sunsubscribe",
        event: "smessage",
      } as const)
    : ({ publish: "PUBLISH", subscribe: "subscribe", unsubscribe: "unsubscribe", event: "message" } as const);
}

/** Fails unless every primary of a cluster takes commands. A single server shows that with any command. */
export async function checkAllPrimaries(client: RedisClient): Promise<void> {
  if (!(client instanceof Cluster)) return;

  // A node that has just started answers, but refuses commands.
  const reports = await Promise.all(client.nodes("master").map((node) => node.cluster("INFO")));
  if (!reports.every((report) => report.includes("cluster_state:ok"))) throw new Error("the cluster is down");

  // The client forgets a node that it has lost, and the cluster takes 15 s to miss it.
  const primaryCount = Number(reports[0]?.match(/cluster_size:(\d+)/)?.[1]);
  if (reports.length >= primaryCount) return;

  client.refreshSlotsCache();
  throw new Error("a primary of the cluster is away");
}

/** A cluster client only says that every node failed, and not that the password or the certificate is wrong. */
export async function causeOfFailure(
  client: RedisClient,
  { nodes }: RedisSettings,
  error: unknown,
): Promise<unknown> {
  if (!(client instanceof Cluster) || client.status === "ready") return error;

  const probe = connectRedis({ cluster: false, nodes }).on("error", () => {});
  const cause = await once(probe, "ready", { signal: AbortSignal.timeout(2 * CONNECT_TIMEOUT_MS) }).then(
    () => error,
    (probeError: unknown) => probeError,
  );

  probe.disconnect();
  return cause;
}
