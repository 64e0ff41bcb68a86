import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Redis } from "ioredis";
import { startPrivateRedis } from "../../packages/private-redis/src/index.js";
import { readRedisSettings } from "../../packages/service-kit/src/redis/redis-settings.js";
import { type Servers, startServer } from "../measure/processes.js";

/** This checkout's `ladders`. */
export const PROGRAM = "dist/ladders.js";

// Not the system's temporary folder, which may be in memory, where a sync costs nothing.
export const DATA_FOLDER = fileURLToPath(new URL("../.data", import.meta.url));

export interface Stack extends Servers {
  readonly prizeAddress: string;
  readonly redis: Redis;
}

/** A `ladders` with its default settings, on a new Redis that syncs every write. */
export async function startStack(program: string, profileFile?: string): Promise<Stack> {
  mkdirSync(DATA_FOLDER, { recursive: true });
  const folder = mkdtempSync(join(DATA_FOLDER, "redis-"));
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  process.once("exit", removeFolder);

  const redisServer = await startPrivateRedis({ folder });
  const env = { LADDERS_REDIS_URL: redisServer.url, LADDERS_TOKEN_SECRET: randomBytes(32).toString("hex") };

  const serve = (...services: string[]) => [program, "serve", ...services, "--port-base", "0", "--json"];
  const others = await startServer({ args: serve("board", "prize"), env });
  const { board = "", prize = "" } = others.addresses;
  const game = await startServer({
    args: serve("game"),
    env: { ...env, LADDERS_BOARD_ADDRESS: board, LADDERS_PRIZE_ADDRESS: prize },
    profileFile,
  });

  const redis = new Redis({ ...readRedisSettings(env).nodes[0] });
  const [redisPid] = await redisInfo(redis, ["process_id"]);
  const address = game.addresses.game ?? "";

  return {
    address,
    prizeAddress: prize,
    env: { LADDERS_GAME_ADDRESS: address, LADDERS_TOKEN_SECRET: env.LADDERS_TOKEN_SECRET },
    serverPids: [game.pid, others.pid],
    redisPid: Number(redisPid),
    profiledPids: profileFile ? [game.pid] : [],
    redis,
    async stop() {
      redis.disconnect();
      await Promise.all([game.stop(), others.stop()]);
      await redisServer.stop();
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

export async function withStack<Result>(
  program: string,
  work: (stack: Stack) => Promise<Result>,
): Promise<Result> {
  const stack = await startStack(program);
  return work(stack).finally(stack.stop);
}
