import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const BUILD = "tests/stack/build.setup.ts";
const SHARED_STACK = "tests/stack/shared-stack.setup.ts";

// Where the product runs in other processes, a worker can load the client once for all its files.
const SHARED_MODULES = { isolate: false };

export const LIMITS = {
  // The slow tests mostly wait for other processes, so even a small machine runs three files at once.
  maxWorkers: Math.max(3, availableParallelism() - 1),
  // Limits for a hung test. No test asserts how long anything takes.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 60_000, interval: 25 }, requireAssertions: true },
};

function project(name, include, globalSetup = [], options = {}) {
  return { extends: true, test: { name, include: [include], globalSetup, ...options } };
}

export default defineConfig({
  test: {
    globalSetup: ["tests/stack/redis.setup.ts"],
    projects: [
      project("unit", "{packages,services}/*/src/**/*.test.{ts,tsx}"),
      // These need only addresses and a secret, so they can run against any stack.
      project("integration", "tests/integration/**/*.test.ts", [BUILD, SHARED_STACK], SHARED_MODULES),
      project("browser", "tests/browser/**/*.test.ts", [BUILD, SHARED_STACK]),
      // These start processes of their own.
      project("system", "tests/system/**/*.test.ts", [BUILD], SHARED_MODULES),
      project("faults", "tests/faults/**/*.test.ts", [BUILD]),
    ],
    ...LIMITS,
  },
});
