import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Redis } from "ioredis";
import { startPrivateRedis } from "../../packages/private-redis/src/index.js";
import { readRedisSettings } from "../../packages/service-kit/src/redis/redis-settings.js";
import { type Servers, startServer } from "../measure/processes.js";
import { replicate } from "./replica.js";

/** This checkout's `ladders`. */
export const PROGRAM = "dist/ladders.js";

// Not the system's temporary folder, which may be in memory, where a sync costs nothing.
export const DATA_FOLDER = fileURLToPath(new URL("../.data", import.meta.url));

export interface Stack extends Servers {
  readonly prizeAddress: string;
  readonly redis: Redis;
  readonly replicaPid: number | undefined;
}

/** A `ladders` with its default settings, on a new Redis that syncs every write. With `minReplicas`, that has a replica. */
export async function startStack(profileFile?: string, minReplicas?: 0 | 1): Promise<Stack> {
  const primary = await startRedis();
  const replica = minReplicas === undefined ? undefined : await startRedis();
  if (replica) await replicate(primary.client, replica.client);

  const env = {
    LADDERS_REDIS_URL: primary.url,
    LADDERS_TOKEN_SECRET: randomBytes(32).toString("hex"),
    ...(replica && { LADDERS_REDIS_MIN_REPLICAS: String(minReplicas) }),
  };

  const serve = (...services: string[]) => [PROGRAM, "serve", ...services, "--port-base", "0", "--json"];
  const others = await startServer({ args: serve("board", "prize"), env });
  const { board = "", prize = "" } = others.addresses;
  const game = await startServer({
    args: serve("game"),
    env: { ...env, LADDERS_BOARD_ADDRESS: board, LADDERS_PRIZE_ADDRESS: prize, LADDERS_SOCKET_PORT: "0" },
    profileFile,
  });

  const address = game.addresses.game ?? "";

  return {
    address,
    socketUrl: game.addresses.socket,
    prizeAddress: prize,
    env: { LADDERS_GAME_ADDRESS: address, LADDERS_TOKEN_SECRET: env.LADDERS_TOKEN_SECRET },
    serverPids: [game.pid, others.pid],
    redisPid: primary.pid,
    replicaPid: replica?.pid,
    profiledPids: profileFile ? [game.pid] : [],
    redis: primary.client,
    async stop() {
      await Promise.all([game.stop(), others.stop()]);
      await replica?.stop();
      await primary.stop();
    },
  };
}

/** A new Redis that syncs every write. */
export async function startRedis() {
  mkdirSync(DATA_FOLDER, { recursive: true });
  const folder = mkdtempSync(join(DATA_FOLDER, "redis-"));
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  process.once("exit", removeFolder);

  const { url, stop } = await startPrivateRedis({ folder });
  const client = new Redis({ ...readRedisSettings({ LADDERS_REDIS_URL: url }).nodes[0] });
  const [pid] = await redisInfo(client, ["process_id"]);

  return {
    url,
    client,
    pid: Number(pid),
    async stop() {
      client.disconnect();
      await stop();
      process.off("exit", removeFolder);
      removeFolder();
    },
  };
}

export async function redisInfo(redis: Redis, fields: readonly string[]): Promise<string[]> {
  const info = await redis.info();

  return fields.map((field) => {
    const [, value] = new RegExp(`^${field}:(.*)$`, "m").exec(info) ?? [];
    if (value === undefined) throw new Error(`Redis doesn't report ${field}`);
    return value;
  });
}

export async function withStack<Result>(work: (stack: Stack) => Promise<Result>): Promise<Result> {
  const stack = await startStack();
  return work(stack).finally(stack.stop);
}
