// Which servers take writes: one, at an address or behind Sentinels, or the primaries of a cluster.
import slotOf from "cluster-key-slot";
import { Cluster, type Redis } from "ioredis";
import type { RedisClient } from "./connect.js";
import type { RedisSettings } from "./redis-settings.js";

/** Asks afresh which servers are the primaries, for when the present ones may have been replaced unannounced. */
export function findPrimaries(client: RedisClient): void {
  if (client instanceof Cluster) client.refreshSlotsCache();
  else if (client.status === "ready") client.disconnect(true);
}

/** Tells when the client has found its primaries, and whenever it has found others. */
export function watchPrimaries(client: RedisClient, onFound: (isFirst: boolean) => void): void {
  let known: string | undefined;

  client.on(client instanceof Cluster ? "refresh" : "ready", async () => {
    const previous = known;
    known = await identifyPrimaries(client);
    if (known !== previous || known === "") onFound(previous === undefined);
  });
}

/** Empty if Redis won't say. */
async function identifyPrimaries(client: RedisClient): Promise<string> {
  if (client instanceof Cluster) return primariesOf(client).map(addressOf).sort().join();

  // The address can stay the same when the server behind it changes, so go by the server's run id.
  const report = await client.info("server").catch(() => "");
  return /^run_id:\w+/m.exec(report)?.[0] ?? "";
}

export function addressOf({ options }: Redis): string {
  return `${options.host}:${options.port}`;
}

/** The connection to each server that takes writes. */
export function primariesOf(client: RedisClient): Redis[] {
  return client instanceof Cluster ? client.nodes("master") : [client];
}

/**
 * Sends the commands of this moment to each server in one write. That saves system calls here and fsyncs in Redis. We avoid
 * ioredis's auto-pipelining, because it holds commands back until earlier ones have been answered.
 */
export function gatherWrites(client: RedisClient): void {
  for (const { stream } of primariesOf(client)) {
    if (stream?.writableCorked !== 0) continue;
    stream.cork();
    process.nextTick(() => stream.uncork());
  }
}

/** A key with this prefix that lies on the given primary. */
export function keyOn(client: RedisClient, primary: Redis, prefix: string): string {
  if (!(client instanceof Cluster)) return prefix;

  const address = addressOf(primary);
  if (!client.slots.some((servers) => servers[0] === address)) throw new Error(`${address} has no slots`);

  for (let suffix = 0; ; suffix++) {
    if (client.slots[slotOf(`${prefix}:${suffix}`)]?.[0] === address) return `${prefix}:${suffix}`;
  }
}

export type PubSubCommands = ReturnType<typeof pubSubOf>;

/** The commands of pub/sub. On a cluster a channel lives with the key of the same name. */
export function pubSubOf({ cluster }: RedisSettings) {
  return cluster
    ? ({
        publish: "SPUBLISH",
        countSubscribers: "SHARDNUMSUB",
        subscribe: "ssubscribe",
        unsubscribe: "sunsubscribe",
        event: "smessage",
      } as const)
    : ({
        publish: "PUBLISH",
        countSubscribers: "NUMSUB",
        subscribe: "subscribe",
        unsubscribe: "unsubscribe",
        event: "message",
      } as const);
}

/** Fails unless every primary of a cluster takes commands. A single server shows that with any command. */
export async function checkAllPrimaries(client: RedisClient): Promise<void> {
  if (!(client instanceof Cluster)) return;

  // A node that has just started answers, but refuses commands.
  const reports = await Promise.all(client.nodes("master").map((node) => node.cluster("INFO")));
  if (!reports.every((report) => report.includes("cluster_state:ok"))) throw new Error("the cluster is down");

  // We count the primaries, because the client forgets a node that it has lost, and the cluster takes 15 s to notice.
  const primaryCount = Number(reports[0]?.match(/cluster_size:(\d+)/)?.[1]);
  if (reports.length < primaryCount) throw new Error("a primary of the cluster is away");
}
