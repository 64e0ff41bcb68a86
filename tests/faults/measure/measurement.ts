import { type DedicatedStack, type StackOptions, startStack } from "../../stack/start-stack.js";
import { startTestRedis, type TestRedis, type TestRedisOptions } from "../../support/test-redis.js";

export interface Measurement {
  readonly figures: Record<string, number>;
  readonly meetsTarget: boolean;
}

export async function measureOn(
  { cluster, proxied, ...options }: StackOptions & TestRedisOptions,
  measure: (stack: DedicatedStack, redis: TestRedis) => Promise<Measurement>,
): Promise<Measurement> {
  const redis = await startTestRedis({ cluster, proxied });
  const env = { ...redis.env, LADDERS_LOG_LEVEL: "warn", ...options.env };
  let stack: DedicatedStack | undefined;

  try {
    stack = await startStack({ ...options, env, replicas: { web: 0, ...options.replicas } });
    return await measure(stack, redis);
  } finally {
    await stack?.stop();
    await redis.stop();
  }
}
