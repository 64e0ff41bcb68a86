import { defineConfig } from "vitest/config";
import { LIMITS } from "../../vitest.config.js";

// Apart from `npm test`, since these need the repository's history, and install each release's dependencies.
export default defineConfig({
  test: {
    ...LIMITS,
    include: ["tests/upgrade/*.test.ts"],
    globalSetup: ["tests/stack/redis.setup.ts", "tests/upgrade/releases.ts"],
    // A release's files are loaded as Node would load them.
    server: { deps: { external: [/\/dist\/lib\//] } },
  },
});
