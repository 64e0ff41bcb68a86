// Finds files, exports and dependencies that nothing uses. `npm run lint` runs it.
import { readdirSync, readFileSync } from "node:fs";

const dependenciesOf = (folder) =>
  Object.keys(JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).dependencies ?? {});
const workspaces = ["packages", "services"].flatMap((parent) =>
  readdirSync(parent).map((name) => `${parent}/${name}`),
);

export default {
  // A type that is part of an exported signature may stay exported.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // The packages are private, so what their indexes export needs a user too.
  includeEntryExports: true,
  workspaces: {
    ".": {
      entry: [
        "scripts/*.js",
        "scripts/build.ts",
        "bench/solo/{bare-server,customer}.ts",
        "bench/{main,boards,players/main,ladders/driver,visit/customers,visit/crowd,visit/ladders-customer}.ts",
        "bench/measure/profile-hook.js",
        "bench/peers/*-{driver,server,customer}.ts",
      ],
      project: ["{scripts,bench}/**/*.{js,ts}"],
      includeEntryExports: false,
      ignoreDependencies: [
        // The root lists what the packages need at run time and the build leaves out of its bundles.
        ...workspaces.flatMap(dependenciesOf).filter((name) => dependenciesOf(".").includes(name)),
        ...dependenciesOf("bench"),
      ],
      ignoreBinaries: ["biome", "buf"],
    },
    "packages/admin": { entry: ["src/{main.tsx,preview.ts}"] },
    "packages/cli": { entry: ["src/ladders.ts", "src/**/*-worker.ts"] },
    "packages/public": { entry: ["src/{client,client-web,rules}.ts"], includeEntryExports: false },
    "services/*": { entry: ["src/**/*-worker.ts", "src/testing/record-fixture.ts"] },
    tests: {
      entry: [
        "**/*.{test,setup}.ts",
        "*/vitest.config.js",
        "stack/{index.ts,code-cache.cjs}",
        "upgrade/record.ts",
        "faults/main.ts",
        "faults/measure/{report-heap.js,read-greedily.ts}",
      ],
      includeEntryExports: false,
      // The root's scripts use them. They aren't among the root's own, which npm installs for anybody who uses a git URL.
      ignoreDependencies: [
        "@biomejs/biome",
        "@bufbuild/buf",
        "dependency-cruiser",
        "google-proto-files",
        "ts-proto",
      ],
    },
  },
};
