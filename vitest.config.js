import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const BUILD = "tests/stack/build.setup.ts";
const SHARED_STACK = "tests/stack/shared-stack.setup.ts";

const UNDO_MOCKS = { restoreMocks: true, unstubEnvs: true, unstubGlobals: true };
// Each look at a page makes Chromium work out its roles anew.
const SLOW_POLL = { expect: { poll: { interval: 100 } } };

export const LIMITS = {
  // The slow tests mostly wait for other processes, so even a small machine runs six files at once.
  maxWorkers: Math.max(6, availableParallelism() - 1),
  // A worker loads each module once for all its files, which would otherwise take longer than most tests.
  isolate: false,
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
      project("unit", "{packages,services}/*/src/**/*.test.{ts,tsx}", [], UNDO_MOCKS),
      // These need only addresses and a secret, so they can run against any stack.
      project("integration", "tests/integration/**/*.test.ts", [BUILD, SHARED_STACK]),
      project("browser", "tests/browser/**/*.test.ts", [BUILD, SHARED_STACK], SLOW_POLL),
      // These start processes of their own.
      project("system", "tests/{system,upgrade}/**/*.test.ts", [BUILD]),
      project("faults", "tests/faults/**/*.test.ts", [BUILD]),
    ],
    ...LIMITS,
  },
});
