import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";

const SYNC_LIMIT_MS = 30_000;
const POLL_MS = 50;

/** Makes one private Redis the replica of another. The primary gets a loopback port, since replication needs TCP. */
export async function replicate(primary: Redis, replica: Redis): Promise<void> {
  const port = await freePort();
  await primary.config("SET", "bind", "127.0.0.1", "port", port, "repl-diskless-sync-delay", 0);
  await replica.replicaof("127.0.0.1", port);

  const giveUpAtMs = performance.now() + SYNC_LIMIT_MS;
  while (!(await primary.info("replication")).includes("state=online")) {
    if (performance.now() > giveUpAtMs) throw new Error("Redis's replica never caught up");
    await sleep(POLL_MS);
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;

  await once(server.close(), "close");
  return port;
}
