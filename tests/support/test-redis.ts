import { Cluster } from "ioredis";
import {
  type Failover,
  failOver,
  heal,
  type Shard,
  type Supervisor,
  startMovingAddress,
  startSentinel,
  superviseCluster,
} from "./redis-failover.js";
import { type NodeOptions, type RedisNode, startNode } from "./redis-node.js";
import { waitUntil } from "./wait-until.js";

const CLUSTER_SHARDS = 3;
const SLOTS_PER_SHARD = Math.ceil(16_384 / CLUSTER_SHARDS);
export const REPLICAS = 2;

export interface TestRedisOptions extends NodeOptions {
  /** Three primaries instead of one. */
  readonly cluster?: boolean;
  /** Gives each primary two replicas, and says what promotes one. */
  readonly failover?: "sentinel" | "cluster" | "address";
  /** How many of those replicas the services wait for. Default: all that are online. */
  readonly minReplicas?: number;
  readonly sentinelPassword?: string;
}

interface FailoverOptions {
  /** Which primary of a cluster. */
  readonly index?: number;
  /** What happens between the stall and the kill. Default: half a second passes. */
  whileStalled?(): Promise<unknown>;
}

export type TestRedis = Awaited<ReturnType<typeof startTestRedis>>;

/** A Redis or a Redis Cluster whose servers a test can kill, freeze, cut off and fail over. The caller stops it. */
export async function startTestRedis(options: TestRedisOptions = {}) {
  const { failover, password, tls, host = "127.0.0.1", minReplicas = "" } = options;
  const { cluster = failover === "cluster" } = options;
  const proxied = Boolean(options.proxied || tls || failover);

  const shards: Shard[] = await times(cluster ? CLUSTER_SHARDS : 1, async () => {
    const nodes = await times(failover ? 1 + REPLICAS : 1, () => startNode({ ...options, cluster, proxied }));
    return { primary: nodes[0], nodes };
  });
  const nodes = shards.flatMap((shard) => shard.nodes);
  if (cluster) await formCluster(shards, nodes);

  const supervisor = await startSupervisor(shards, options);
  async function healAll(): Promise<void> {
    if (supervisor) await Promise.all(shards.map((shard) => heal(supervisor, shard)));
  }
  await healAll();

  const clusterClient = cluster ? connectPastProxies(nodes, host, password) : undefined;
  const scheme = `${tls ? "rediss" : "redis"}://${password ? `:${encodeURIComponent(password)}@` : ""}`;
  const ports = supervisor?.front ? [supervisor.front.port] : nodes.map(({ publicPort }) => publicPort);
  const urls =
    failover === "sentinel"
      ? [password && `${scheme}sentinel`]
      : ports.map((port) => `${scheme}${host}:${port}`);

  return {
    nodes,
    /** The primaries of the moment. */
    get servers() {
      return shards.map(({ primary }) => primary.server);
    },
    /** The services' way to each of `servers`. */
    get proxies() {
      return shards.map(({ primary }) => supervisor?.front ?? primary.proxy);
    },
    /** The test's own way to any key, until the next failover. It passes no proxy. */
    get client() {
      return clusterClient ?? shards[0].primary.server.client;
    },
    /** The settings that point a service here. */
    env: {
      LADDERS_REDIS_URL: urls.join(","),
      LADDERS_REDIS_CLUSTER: cluster ? "on" : "off",
      ...(supervisor && { LADDERS_REDIS_MIN_REPLICAS: String(minReplicas), ...supervisor.env }),
    },
    /** The index of the server that holds a key. */
    async indexOf(key: string): Promise<number> {
      if (!cluster) return 0;
      return Math.floor((await shards[0].primary.server.client.cluster("KEYSLOT", key)) / SLOTS_PER_SHARD);
    },
    /** Resolves once a replica has been promoted. The old primary stays as it is, so `heal` before the next. */
    failOver: (how: Failover, { index = 0, whileStalled }: FailoverOptions = {}) =>
      failOver(supervisor, shards[index], how, whileStalled),
    /** Keeps a primary's writes from its replicas, until `heal`. */
    stallReplication: (index = 0) => shards[index].primary.proxy.setReplicationStalled(true),
    /** Resolves once every primary has both its replicas again. */
    heal: healAll,
    async stop() {
      clusterClient?.disconnect();
      await Promise.all([supervisor?.stop?.(), ...nodes.map((node) => node.stop())]);
    },
  };
}

function times<Item>(length: number, make: () => Promise<Item>): Promise<Item[]> {
  return Promise.all(Array.from({ length }, make));
}

async function startSupervisor(shards: Shard[], options: TestRedisOptions): Promise<Supervisor | undefined> {
  switch (options.failover) {
    case "sentinel":
      return startSentinel(shards[0], options.password, options.sentinelPassword);
    case "cluster":
      return superviseCluster(shards);
    case "address":
      return startMovingAddress(shards[0], options.makeProxy);
    default:
      return undefined;
  }
}

async function formCluster(shards: Shard[], nodes: RedisNode[]): Promise<void> {
  for (const [index, { server }] of nodes.entries())
    await server.client.cluster("SET-CONFIG-EPOCH", index + 1);

  for (const [index, { primary }] of shards.entries()) {
    const end = Math.min((index + 1) * SLOTS_PER_SHARD, 16_384);
    await primary.server.client.cluster("ADDSLOTSRANGE", index * SLOTS_PER_SHARD, end - 1);
  }

  for (const [index, { server }] of nodes.entries()) {
    for (const other of nodes.slice(0, index))
      await server.client.cluster("MEET", "127.0.0.1", other.publicPort, other.busPort);
  }

  for (const { server } of nodes) {
    await waitUntil("the cluster to form", async () =>
      (await server.client.cluster("INFO")).includes("cluster_state:ok"),
    );
  }
}

function connectPastProxies(nodes: RedisNode[], host: string, password: string | undefined): Cluster {
  const addressOf = ({ server }) => ({ host: "127.0.0.1", port: server.port });
  return new Cluster(nodes.map(addressOf), {
    natMap: Object.fromEntries(nodes.map((node) => [`${host}:${node.publicPort}`, addressOf(node)])),
    redisOptions: { password },
  }).on("error", () => {});
}
