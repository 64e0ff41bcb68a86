import type { StackOptions } from "../../stack/start-stack.js";
import { type FragileStack, startFragileStack } from "../../support/fragile-stack.js";
import type { TestRedis, TestRedisOptions } from "../../support/test-redis.js";

interface Measurement {
  readonly figures: Record<string, number>;
  readonly meetsTarget: boolean;
}

export async function measureOn(
  { cluster, proxied, ...options }: StackOptions & TestRedisOptions,
  measure: (stack: FragileStack, redis: TestRedis) => Promise<Measurement>,
): Promise<Measurement> {
  const env = { LADDERS_LOG_LEVEL: "warn", ...options.env };
  const stack = await startFragileStack({ cluster, proxied }, { ...options, env });

  return measure(stack, stack.redis).finally(stack.stop);
}
