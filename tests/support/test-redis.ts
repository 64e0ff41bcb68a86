import { Cluster } from "ioredis";
import { reservePorts } from "../stack/reserve-ports.js";
import { type KeyPair, RedisProxy } from "./redis-proxy.js";
import { RedisServer } from "./redis-server.js";
import { waitUntil } from "./wait-until.js";

const CLUSTER_NODES = 3;
const SLOTS = 16_384;

export interface TestRedisOptions {
  /** Three primaries instead of one server. */
  readonly cluster?: boolean;
  readonly password?: string;
  /** Puts a proxy before each server. TLS implies it. */
  readonly proxied?: boolean;
  readonly tls?: KeyPair;
}

export type TestRedis = Awaited<ReturnType<typeof startTestRedis>>;

/** A Redis or a Redis Cluster whose servers a test can kill, freeze and cut off. The caller stops it. */
export async function startTestRedis(options: TestRedisOptions = {}) {
  const { cluster = false, password, tls, proxied = Boolean(tls) } = options;
  const ports = await reservePorts();

  const nodes = Array.from({ length: cluster ? CLUSTER_NODES : 1 }, (_, index) => {
    const [port, busPort, proxyPort] = [0, 1, 2].map((offset) => ports.base + 3 * index + offset);
    const publicPort = proxied ? proxyPort : port;
    const server = new RedisServer(port, cluster ? clusterArguments(publicPort, busPort) : [], password);
    return { server, proxy: new RedisProxy(proxyPort, port, tls), publicPort, busPort };
  });
  const servers = nodes.map(({ server }) => server);

  await Promise.all(nodes.flatMap(({ server, proxy }) => [server.start(), proxied && proxy.listen()]));
  if (cluster) await formCluster(nodes);

  const scheme = `${tls ? "rediss" : "redis"}://${password ? `:${encodeURIComponent(password)}@` : ""}`;
  const client = cluster ? connectPastProxies(nodes, password) : servers[0].client;

  return {
    servers,
    proxies: nodes.map(({ proxy }) => proxy),
    /** The test's own way to any key. It passes no proxy. */
    client,
    /** The settings that point a service here. */
    env: {
      LADDERS_REDIS_URL: nodes.map(({ publicPort }) => `${scheme}127.0.0.1:${publicPort}`).join(","),
      LADDERS_REDIS_CLUSTER: cluster ? "on" : "off",
    },
    /** The index of the server that holds a key. */
    async indexOf(key: string): Promise<number> {
      if (!cluster) return 0;
      return Math.floor((await servers[0].client.cluster("KEYSLOT", key)) / Math.ceil(SLOTS / CLUSTER_NODES));
    },
    async stop() {
      client.disconnect();
      for (const { proxy } of nodes) proxy.close();
      await Promise.all(servers.map((server) => server.dispose()));
      ports.release();
    },
  };
}

/** A node announces its proxy's port, so clients that discover the cluster go through the proxies too. */
function clusterArguments(publicPort: number, busPort: number): string[] {
  return Object.entries({
    "--cluster-enabled": "yes",
    "--cluster-port": busPort,
    "--cluster-announce-ip": "127.0.0.1",
    "--cluster-announce-port": publicPort,
    "--cluster-announce-bus-port": busPort,
  }).flatMap(([name, value]) => [name, String(value)]);
}

async function formCluster(nodes): Promise<void> {
  const share = Math.ceil(SLOTS / nodes.length);

  for (const [index, { server }] of nodes.entries()) {
    await server.client.cluster("SET-CONFIG-EPOCH", index + 1);
    await server.client.cluster("ADDSLOTSRANGE", index * share, Math.min((index + 1) * share, SLOTS) - 1);
    for (const other of nodes.slice(0, index))
      await server.client.cluster("MEET", "127.0.0.1", other.publicPort, other.busPort);
  }

  for (const { server } of nodes) {
    await waitUntil("the cluster to form", async () =>
      (await server.client.cluster("INFO")).includes("cluster_state:ok"),
    );
  }
}

function connectPastProxies(nodes, password: string | undefined): Cluster {
  const addressOf = ({ server }) => ({ host: "127.0.0.1", port: server.port });
  return new Cluster(nodes.map(addressOf), {
    natMap: Object.fromEntries(nodes.map((node) => [`127.0.0.1:${node.publicPort}`, addressOf(node)])),
    redisOptions: { password },
  }).on("error", () => {});
}
