// Which code may import which. `npm run lint` checks it.

const TEST_CODE = "\\.test\\.tsx?$|/testing/";

const packages = (...names) => names.map((name) => `^packages/${name}/`);
const library = (name) => `(^|/)node_modules/${name}/`;

/** Product code in `folder` may import, of the workspace, only itself and `allowed`. */
function layer(folder, allowed) {
  return {
    name: "packages-run-one-way",
    comment: "rules ← contracts ← service-kit, client ← services, web ← cli",
    from: { path: `^(${folder})/`, pathNot: TEST_CODE },
    to: { path: "^(packages|services)/", pathNot: ["^$1/", ...allowed] },
  };
}

// Forecasts must count a campaign's days just as the service does.
const CALENDAR = "^services/prize-service/src/campaigns/calendar\\.ts$";

const BETWEEN_PACKAGES = [
  layer("packages/(?:rules|private-redis)", []),
  layer("packages/(?:contracts|drawing|board-input)", packages("rules")),
  layer("packages/(?:service-kit|client)", packages("rules", "contracts")),
  layer("packages/public", packages("rules", "client")),
  layer("packages/web", packages("rules", "contracts", "client", "drawing", "board-input")),
  layer("packages/back-office", [...packages("rules", "contracts", "client", "board-input"), CALENDAR]),
  layer(
    "packages/admin",
    packages("rules", "contracts", "client", "drawing", "board-input", "back-office", "web"),
  ),
  layer("services/[^/]+", packages("rules", "contracts", "client", "service-kit")),
  {
    name: "services-are-apart",
    comment: "Services talk gRPC, even in their tests.",
    from: { path: "^(services/[^/]+)/" },
    to: { path: "^services/", pathNot: "^$1/" },
  },
  {
    name: "product-needs-no-tests",
    from: { path: "^(packages|services)/", pathNot: TEST_CODE },
    to: { path: ["^(tests|bench|scripts)/", TEST_CODE], pathNot: "node_modules" },
  },
];

const GAME_SERVICE = "^services/game-service/src/";

/** A part of game-service may import, of the rest of it, only the shared basics and `allowed`. */
function part(name, allowed) {
  const basics = ["(keys|metrics|random-id|settings)\\.ts", "limits/"];
  return {
    name: "game-service-parts",
    comment: "Each part takes just what it uses, and only index.ts sees them all.",
    from: { path: `${GAME_SERVICE}${name}`, pathNot: TEST_CODE },
    to: { path: GAME_SERVICE, pathNot: [name, ...basics, ...allowed].map((path) => GAME_SERVICE + path) },
  };
}

const GAMES = "games/(games|heartbeat)\\.ts";

const INSIDE_SERVICES = [
  part("games/", []),
  part("limits/", []),
  part("prizes/", [GAMES]),
  part("indexes/", [GAMES, "prizes/"]),
  part("creation/", [GAMES, "indexes/", "prizes/"]),
  part("seating/", [GAMES, "creation/", "indexes/", "prizes/"]),
  part("grpc/", [GAMES, "creation/", "indexes/", "prizes/", "seating/"]),
  {
    name: "games-know-no-transport",
    from: { path: `${GAME_SERVICE}(games|indexes|seating)/`, pathNot: TEST_CODE },
    to: { path: packages("contracts", "client") },
  },
  {
    name: "handlers-know-no-keys",
    from: { path: "^services/[^/]+/src/grpc/", pathNot: TEST_CODE },
    to: { path: "/(keys|stored-format)\\.ts$" },
  },
];

const EVERYWHERE = [
  { name: "no-cycles", from: {}, to: { circular: true } },
  {
    name: "imports-resolve",
    comment: "The other rules can't see an import that leads nowhere.",
    from: {},
    to: { couldNotResolve: true },
  },
  {
    name: "rules-do-no-io",
    comment: "The rules are pure, and also run in browsers. They need only a hash function.",
    from: { path: "^packages/rules/src/", pathNot: TEST_CODE },
    to: { pathNot: ["^packages/rules/src/", library("@noble/hashes")] },
  },
  {
    name: "checker-is-independent",
    comment: "A checker that shared the product's code would share its mistakes.",
    from: { path: "^tests/faults/checker/" },
    to: { path: "^(packages|services|tests|bench|scripts)/", pathNot: "^tests/faults/checker/" },
  },
  {
    name: "ioredis-in-one-place",
    comment: "Only service-kit knows how Redis is reached, and whether it is a cluster.",
    from: { path: "^(packages|services)/", pathNot: ["^packages/service-kit/src/redis/", TEST_CODE] },
    to: { path: library("ioredis") },
  },
];

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [...EVERYWHERE, ...BETWEEN_PACKAGES, ...INSIDE_SERVICES].map((rule) => ({
    severity: "error",
    ...rule,
  })),
  options: {
    doNotFollow: { path: "node_modules" },
    // The peers' dependencies are installed only when a benchmark needs them.
    exclude: { path: "^bench/peers/" },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
