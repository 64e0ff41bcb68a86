import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,services}/*/src/**/*.test.ts", "tests/**/*.test.ts"],
    // Limits for a hung test. No test asserts how long anything takes.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 25 }, requireAssertions: true },
  },
});
