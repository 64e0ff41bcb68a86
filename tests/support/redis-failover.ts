// Three ways to replace a primary. None acts until a test says so: a busy machine must not pass for a dead server.
import { setTimeout as sleep } from "node:timers/promises";
import { reservePorts } from "../stack/reserve-ports.js";
import type { RedisNode } from "./redis-node.js";
import { type MakeProxy, makeLocalProxy } from "./redis-proxy.js";
import { RedisServer } from "./redis-server.js";
import { comesTrue, retryOn, waitUntil } from "./wait-until.js";

const STALL_MS = 500;
const NEVER_MS = 3_600_000;
/** Until then, the winner of a cluster's election would win another with the same votes, and get no slots. */
const VOTE_LIFETIME_MS = 2100;
const SENTINEL_NAME = "mymaster";
const SENTINEL_PERIODS = ["info-period", "ping-period", "ask-period", "publish-period"];

/** `stalled` holds replication back before it kills the primary, so that no replica has the last writes. */
export const FAILOVERS = ["killed", "frozen", "planned", "stalled"] as const;
export type Failover = (typeof FAILOVERS)[number];

/** A primary and its replicas. */
export interface Shard {
  primary: RedisNode;
  readonly nodes: readonly RedisNode[];
}

/** Whatever promotes a replica. */
export interface Supervisor {
  /** Settings with which a service finds the primary. */
  readonly env?: Record<string, string>;
  /** The address that moves. */
  readonly front?: ReturnType<MakeProxy>;
  /** Each resolves with the new primary once it has been promoted and can be found. */
  replace(shard: Shard): Promise<RedisNode>;
  handOver(shard: Shard): Promise<RedisNode>;
  /** Resolves once the shard can fail over again. */
  settle(shard: Shard): Promise<unknown>;
  stop?(): Promise<void>;
}

const replicasOf = ({ primary, nodes }: Shard) => nodes.filter((node) => node !== primary);
const isPrimary = async ({ server }: RedisNode) => (await server.info("role")) === "master";

export async function failOver(
  supervisor: Supervisor,
  shard: Shard,
  how: Failover,
  whileStalled: () => Promise<unknown> = () => sleep(STALL_MS),
): Promise<void> {
  const { server, proxy } = shard.primary;

  if (how === "stalled") {
    proxy.setReplicationStalled(true);
    await whileStalled();
    await server.kill();
    proxy.cutAll();
    proxy.setReplicationStalled(false);
  }
  if (how === "killed") await server.kill();
  if (how === "frozen") server.signal("SIGSTOP");

  shard.primary = await (how === "planned" ? supervisor.handOver(shard) : supervisor.replace(shard));
}

/** Brings back whatever is dead or frozen, and resolves once every replica follows the primary. */
export async function heal(supervisor: Supervisor, shard: Shard): Promise<void> {
  for (const { server, proxy } of shard.nodes) {
    proxy.setReplicationStalled(false);
    server.signal("SIGCONT");
    if (!server.isRunning) await server.start();
  }
  await supervisor.settle(shard);
}

async function follow(shard: Shard, replicas = replicasOf(shard)): Promise<void> {
  for (const { server } of replicas) {
    // A replica refuses the command while it loads its primary's data.
    await retryOn("LOADING", () => server.client.replicaof("127.0.0.1", shard.primary.publicPort));
  }
}

async function waitForReplicas(shard: Shard): Promise<void> {
  for (const { server } of replicasOf(shard)) {
    await waitUntil(
      "a replica to follow its primary",
      async () =>
        (await server.info("master_port")) === String(shard.primary.publicPort) &&
        (await server.info("master_link_status")) === "up",
    );
  }
  await waitUntil("the primary to feed its replicas", async () => {
    const report = await shard.primary.server.client.info("replication");
    return report.match(/state=online/g)?.length === replicasOf(shard).length;
  });
}

/** Outside a cluster, a server keeps its role through a restart only if its config file has it. */
async function assignRoles(shard: Shard): Promise<void> {
  await follow(shard);
  await waitForReplicas(shard);
  for (const { server } of shard.nodes) await server.client.config("REWRITE");
}

async function waitForPromotion(shard: Shard): Promise<RedisNode> {
  const replicas = replicasOf(shard);
  let index = -1;
  await waitUntil("a replica to be promoted", async () => {
    index = (await Promise.all(replicas.map(isPrimary))).indexOf(true);
    return index >= 0;
  });
  return replicas[index];
}

const offsetOf = async ({ server }: RedisNode) => Number(await server.info("master_repl_offset"));

async function furthestReplica(shard: Shard): Promise<RedisNode> {
  const offsets = await Promise.all(replicasOf(shard).map(offsetOf));
  return replicasOf(shard)[offsets.indexOf(Math.max(...offsets))];
}

/** One address, as a managed service has. Connections that are open stay with the old primary. */
export async function startMovingAddress(first: Shard, makeProxy = makeLocalProxy): Promise<Supervisor> {
  const ports = await reservePorts();
  const front = makeProxy(ports.base, first.primary.server.port);
  await front.listen();

  async function moveTo(primary: RedisNode, shard: Shard): Promise<RedisNode> {
    front.redirect(primary.server.port);
    await follow(
      { ...shard, primary },
      replicasOf(shard).filter((node) => node !== primary),
    );
    return primary;
  }

  return {
    front,
    async replace(shard) {
      const furthest = await furthestReplica(shard);
      await furthest.server.client.replicaof("NO", "ONE");
      return moveTo(furthest, shard);
    },
    async handOver(shard) {
      await shard.primary.server.client.failover();
      return moveTo(await waitForPromotion(shard), shard);
    },
    settle: assignRoles,
    async stop() {
      front.close();
      ports.release();
    },
  };
}

/** One Sentinel, which spares the election. */
export async function startSentinel(
  first: Shard,
  password?: string,
  ownPassword?: string,
): Promise<Supervisor> {
  const ports = await reservePorts();
  const sentinel = new RedisServer(ports.base, ["--sentinel"], ownPassword);
  const ask = (...args) => sentinel.client.call("SENTINEL", ...args);
  const setPatience = (ms: number) => ask("SET", SENTINEL_NAME, "down-after-milliseconds", ms);

  await Promise.all([sentinel.start(), assignRoles(first)]);
  await ask("DEBUG", ...SENTINEL_PERIODS.flatMap((name) => [name, 200]), "tilt-trigger", NEVER_MS);
  await ask("MONITOR", SENTINEL_NAME, "127.0.0.1", first.primary.publicPort, 1);
  await ask("SET", SENTINEL_NAME, "failover-timeout", 3000, ...(password ? ["auth-pass", password] : []));
  await setPatience(NEVER_MS);

  async function waitForSentinel(shard: Shard): Promise<RedisNode> {
    let promoted: RedisNode | undefined;
    await waitUntil("the Sentinel to name another primary", async () => {
      const [, port] = await ask("GET-MASTER-ADDR-BY-NAME", SENTINEL_NAME);
      promoted = replicasOf(shard).find(({ publicPort }) => publicPort === Number(port));
      return promoted;
    });
    return promoted;
  }

  return {
    env: {
      LADDERS_REDIS_SENTINELS: `127.0.0.1:${sentinel.port}`,
      ...(ownPassword && { LADDERS_REDIS_SENTINEL_PASSWORD: ownPassword }),
    },
    async replace(shard) {
      await setPatience(500);
      return waitForSentinel(shard).finally(() => setPatience(NEVER_MS));
    },
    // The steps of docs/redis.md: by itself, Sentinel lets the old primary go on writing to the other replica.
    async handOver(shard) {
      const { client } = shard.primary.server;
      await client.client("PAUSE", 60_000, "WRITE");
      await waitUntil(
        "the replicas to catch up",
        async () => new Set(await Promise.all(shard.nodes.map(offsetOf))).size === 1,
      );

      await waitUntil("the Sentinel to start a failover", () =>
        ask("FAILOVER", SENTINEL_NAME).catch(() => false),
      );
      const promoted = await waitForSentinel(shard);
      await client.replicaof("127.0.0.1", promoted.publicPort);
      await client.client("UNPAUSE");
      return promoted;
    },
    async settle(shard) {
      await waitUntil("the Sentinel to end its failover", async () =>
        (await sentinel.info("master0"))?.includes(`:${shard.primary.publicPort},`),
      );
      await assignRoles(shard);
      await waitUntil("the Sentinel to see both replicas", async () => {
        const seen = JSON.stringify(await ask("REPLICAS", SENTINEL_NAME));
        const fit = seen.match(/"flags"[,:]"slave".*?"master-link-status"[,:]"\w+"/g) ?? [];
        return fit.filter((replica) => replica.endsWith('"ok"')).length === replicasOf(shard).length;
      });
    },
    async stop() {
      await sentinel.dispose();
      ports.release();
    },
  };
}

/** A cluster's own election, in which only the furthest replica stands. */
export function superviseCluster(shards: readonly Shard[]): Supervisor {
  const everyNode = shards.flatMap(({ nodes }) => nodes);
  const idOf = ({ server }: RedisNode) => server.client.cluster("MYID");
  const configure = (nodes: readonly RedisNode[], name: string, value: string | number) =>
    Promise.all(nodes.map(({ server }) => server.client.config("SET", name, value)));

  // A node pings the others at half its timeout, which is also how soon it hears their news.
  const setPatience = (nodes: readonly RedisNode[], ms: number) =>
    configure(nodes, "cluster-node-timeout", ms);

  /** Left to itself, a replica now and then stays with a primary that has become a replica. */
  async function attach(replicas: readonly RedisNode[], primary: RedisNode): Promise<void> {
    const id = await idOf(primary);
    for (const { server } of replicas) {
      await waitUntil("a replica to take its primary", async () => {
        if ((await server.info("master_port")) === String(primary.publicPort)) return true;
        return server.client.cluster("REPLICATE", id).catch(() => false);
      });
    }
  }

  let votesExpired: Promise<unknown> = Promise.resolve();

  async function elect(shard: Shard, stand: (candidate: RedisNode) => Promise<unknown>): Promise<RedisNode> {
    const candidate = await furthestReplica(shard);
    const survivors = everyNode.filter((node) => node !== shard.primary);

    await votesExpired;
    await setPatience(survivors, 500);
    await waitUntil("a replica to be elected", async () => {
      await stand(candidate);
      return comesTrue(() => isPrimary(candidate), 1000);
    });
    votesExpired = sleep(VOTE_LIFETIME_MS);
    await configure([candidate], "cluster-replica-no-failover", "yes");

    const withSlots = new RegExp(`^${await idOf(candidate)} .*connected \\d`, "m");
    for (const { server } of survivors)
      await waitUntil("the news to spread", async () => withSlots.test(await server.client.cluster("NODES")));

    await attach(
      replicasOf(shard).filter((node) => node !== candidate),
      candidate,
    );
    await setPatience(survivors, 15_000);
    return candidate;
  }

  return {
    replace: (shard) =>
      elect(shard, (candidate) => configure([candidate], "cluster-replica-no-failover", "no")),
    handOver: (shard) => elect(shard, ({ server }) => server.client.cluster("FAILOVER").catch(() => {})),
    async settle(shard) {
      const id = await idOf(shard.primary);
      await setPatience(everyNode, 1000);
      await attach(replicasOf(shard), shard.primary);
      await waitForReplicas(shard);

      for (const { server } of everyNode) {
        await waitUntil("the cluster to agree", async () => {
          const view = await server.client.cluster("NODES");
          // A line begins with the node's id, and a replica's has its primary's id too.
          const isWhole = view.split(id).length === 1 + shard.nodes.length && !/fail\b/.test(view);
          return isWhole && (await server.client.cluster("INFO")).includes("cluster_state:ok");
        });
      }
      await setPatience(everyNode, 15_000);
    },
  };
}
