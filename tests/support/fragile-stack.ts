import { probeService } from "../../packages/cli/src/serve/probe.js";
import type { ServiceProcess } from "../stack/service-process.js";
import { type StackOptions, startStack } from "../stack/start-stack.js";
import { setTable } from "./table.js";
import { startTestRedis, type TestRedisOptions } from "./test-redis.js";

/** For `describe.each`. */
export const REDIS_KINDS = [
  { kind: "a single Redis", cluster: false },
  { kind: "a cluster", cluster: true },
];

export type FragileStack = Awaited<ReturnType<typeof startFragileStack>>;

/** A stack, by default with no gateway, on a Redis that the test can break. The caller stops it. */
export async function startFragileStack(redisOptions: TestRedisOptions, options: StackOptions = {}) {
  const redis = await startTestRedis(redisOptions);
  const stack = await startStack({
    ...options,
    env: { ...redis.env, ...options.env },
    replicas: { web: 0, ...options.replicas },
  }).catch(async (error) => {
    await redis.stop();
    throw error;
  });
  const replicas = stack.processes.game.map(({ address }) => stack.connect({ game: address }));

  return {
    ...stack,
    redis,
    /** The same player, on one game replica. */
    via: (index: number, player) => replicas[index].withToken(player.token),
    /** Like `setTable`, for a game that lies on one of `redis.servers`. */
    async tableOn(index: number, request) {
      for (;;) {
        const table = await setTable(stack, request);
        if ((await redis.indexOf(`{${table.gameId}}`)) === index) return table;
        await table.operator.game.cancelGame({ gameId: table.gameId });
      }
    },
    async stop() {
      await stack.stop();
      await redis.stop();
    },
  };
}

/** Undefined while the process doesn't listen. */
export function isServing({ address }: ServiceProcess): Promise<boolean | undefined> {
  return probeService(`http://${address}`).catch(() => undefined);
}
