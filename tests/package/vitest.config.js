import { defineConfig } from "vitest/config";
import { LIMITS } from "../../vitest.config.js";

// Apart from `npm test`, since these install from the network and take minutes.
export default defineConfig({
  test: {
    include: ["tests/package/*.test.ts"],
    globalSetup: ["tests/stack/redis.setup.ts", "tests/package/pack.setup.ts"],
    maxWorkers: LIMITS.maxWorkers,
    testTimeout: 900_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000, interval: 100 }, requireAssertions: true },
  },
});
