// Whether Redis is one address, a primary behind Sentinels or a cluster is known here, and nowhere else.
import { once } from "node:events";
import { isIP } from "node:net";
import { connect as connectTls } from "node:tls";
import slotOf from "cluster-key-slot";
import { AbstractConnector, Cluster, type ClusterOptions, Redis, type RedisOptions } from "ioredis";
import type { RedisSettings } from "./redis-settings.js";

export type RedisClient = Redis | Cluster;

const RECONNECT_DELAY_MS = 200;
const CONNECT_TIMEOUT_MS = 2000;
const DISCONNECT_TIMEOUT_MS = 250;

/** What a primary that has become a replica answers to a write, to a WAIT, and to a command that was blocked. */
const DEMOTED = /^(READONLY|UNBLOCKED|ERR WAIT cannot be used with replica)/;

/** ioredis sends no server name (SNI), and an option for it would give all the nodes of a cluster the same one. */
class TlsConnector extends AbstractConnector {
  readonly #options: RedisOptions;

  constructor(options: unknown) {
    super(DISCONNECT_TIMEOUT_MS);
    this.#options = options as RedisOptions;
  }

  async connect() {
    const { host = "", port, tls } = this.#options;
    const stream = connectTls({ ...(tls as object), host, port, servername: isIP(host) ? undefined : host });
    this.stream = stream.once("error", (error) => {
      this.firstError = error;
    });
    return stream;
  }
}

/** Opens a connection, which follows the primaries and keeps trying until it is told to `disconnect`. */
export function connectRedis(
  { cluster, nodes, sentinel }: Omit<RedisSettings, "minReplicas">,
  { enableAutoPipelining = false, ...given }: Omit<RedisOptions, "replyMapping"> = {},
  clusterOptions: ClusterOptions = {},
): RedisClient {
  const retryStrategy = () => RECONNECT_DELAY_MS;
  const { host, port, path, db, ...access } = nodes[0] ?? {};
  const options = {
    ...access,
    connectTimeout: CONNECT_TIMEOUT_MS,
    disconnectTimeout: DISCONNECT_TIMEOUT_MS,
    ...(access.tls && !sentinel && { Connector: TlsConnector }),
    ...given,
  };

  if (cluster) {
    return new Cluster(
      nodes.map(({ host, port }) => ({ host, port })),
      {
        clusterRetryStrategy: retryStrategy,
        enableAutoPipelining,
        enableOfflineQueue: options.enableOfflineQueue ?? true,
        slotsRefreshInterval: 5000,
        // A certificate names its host, so the name must reach TLS unresolved.
        dnsLookup: (host, resolved) => resolved(null, host),
        redisOptions: options,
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

  // ioredis would carry on in database 0.
  return redis.on("error", (error: Error & { command?: { name: string } }) => {
    if (error.command?.name === "select") redis.disconnect(true);
  });
}

export function isDemotion({ message }: Error): boolean {
  return DEMOTED.test(message);
}

/** Asks afresh which servers are the primaries, for when the present ones may have been replaced unannounced. */
export function findPrimaries(client: RedisClient): "asking" | "reconnecting" {
  if (findPrimariesOfCluster(client)) return "asking";

  if (client.status === "ready") client.disconnect(true);
  return "reconnecting";
}

/** A cluster client that has lost a node would go on trying it. Any other client reconnects by itself. */
export function findPrimariesOfCluster(client: RedisClient): boolean {
  if (client instanceof Cluster) client.refreshSlotsCache();
  return client instanceof Cluster;
}

/** The connection to each server that takes writes. */
export function primariesOf(client: RedisClient): Redis[] {
  return client instanceof Cluster ? client.nodes("master") : [client];
}

/** A key with this prefix that lies on the given primary. */
export function keyOn(client: RedisClient, { options }: Redis, prefix: string): string {
  if (!(client instanceof Cluster)) return prefix;

  const address = `${options.host}:${options.port}`;
  if (!client.slots.some((servers) => servers[0] === address)) throw new Error(`${address} has no slots`);

  for (let suffix = 0; ; suffix++) {
    if (client.slots[slotOf(`${prefix}:${suffix}`)]?.[0] === address) return `${prefix}:${suffix}`;
  }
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
  if (reports.length < primaryCount) throw new Error("a primary of the cluster is away");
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
