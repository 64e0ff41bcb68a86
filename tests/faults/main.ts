import { randomBytes } from "node:crypto";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { Command, InvalidArgumentError, Option } from "commander";
import { measureEvictionBurst } from "./measure/eviction-burst.js";
import { measureGreedyReader } from "./measure/greedy-reader.js";
import { measureHeapGrowth } from "./measure/heap-growth.js";
import { measureLatePayment } from "./measure/late-payment.js";
import { measureOrphanedTimer } from "./measure/orphaned-timer.js";
import { measureOverload } from "./measure/overload.js";
import { faultRun } from "./run/fault-run.js";
import { FAULTS, failoverFaults } from "./run/faults.js";
import { startProxyProcess } from "./run/remote-proxies.js";

const LIMIT_MS = 30 * 60_000;
const PROGRESS_INTERVAL_MS = 10_000;
const SHOWN_VIOLATIONS = 30;
const SHOWN_AWAITED = 5;

function count(text: string): number {
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 1 to 999999.");
}

function report(figures: Record<string, unknown>, hasPassed: boolean): void {
  for (const [name, value] of Object.entries(figures)) console.log(`${name.padEnd(44)}${value}`);
  console.log(hasPassed ? "PASSED" : "FAILED");
  process.exitCode = hasPassed ? 0 : 1;
}

async function longRun({
  cluster,
  failover,
  minReplicas: givenMinReplicas,
  tables,
  duels,
  campaigns,
  solo,
  minutes,
  seed = randomBytes(4).toString("hex"),
  games,
  faults,
  only,
}): Promise<void> {
  console.error(`Seed ${seed}`);
  const minReplicas = givenMinReplicas && Number(givenMinReplicas);
  let shownAt = performance.now();

  // A starved run times out by itself, which must not pass for the services' fault.
  const stalls = monitorEventLoopDelay();
  stalls.enable();

  const { makeProxy, stop } = await startProxyProcess();
  const redis = failover ? { failover, minReplicas } : { cluster };
  const kinds = failover ? [...FAULTS, ...failoverFaults(minReplicas)] : FAULTS;
  const { violations, hits, counts } = await faultRun({
    seed,
    redis: { ...redis, makeProxy },
    faults: kinds.filter(({ name }) => name.match(only)),
    pauseMs: 500,
    tables,
    duels,
    campaigns,
    soloPlayers: solo,
    leastPaidGames: games,
    leastHits: faults,
    enoughAfterMs: minutes && minutes * 60_000,
    limitMs: LIMIT_MS,
    onProgress(paidGames, countHits, listAwaited) {
      if (performance.now() - shownAt < PROGRESS_INTERVAL_MS) return;
      shownAt = performance.now();
      const awaited = listAwaited();
      const rest = awaited.length > SHOWN_AWAITED ? [] : awaited.map((name) => `; waiting for "${name}"`);
      console.error(`${paidGames} games paid, ${countHits()} faults${rest.join("")}`);
    },
  }).finally(stop);

  for (const violation of violations.slice(0, SHOWN_VIOLATIONS)) console.log(violation);
  const total = Object.values(hits).reduce((sum, each) => sum + each);
  report(
    {
      ...counts,
      ...hits,
      "faults that hit": total,
      "longest stall of the run itself, ms": Math.round(stalls.max / 1e6),
      violations: violations.length,
    },
    violations.length === 0,
  );
}

const program = new Command("npm run test:faults --")
  .description("Each command starts its own services and Redis on loopback, and stops by itself.")
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2));

program
  .command("run", { isDefault: true })
  .description("play games through a schedule of faults, and check every promise")
  .option("--cluster", "on a Redis Cluster of three primaries")
  .addOption(
    new Option("--failover <kind>", "give each primary two replicas, and fail over too")
      .choices(["sentinel", "cluster", "address"])
      .conflicts("cluster"),
  )
  .addOption(
    new Option(
      "--min-replicas <N>",
      "with --failover, how many replicas the services wait for (default: all that are online)",
    ).choices(["0", "1", "2"]),
  )
  .option("--tables <N>", "how many games are played at a time, by players of every habit", count, 10)
  .option("--duels <N>", "how many games of two eager players are played beside those", count, 20)
  .option("--campaigns <N>", "how many campaigns with tables are open at a time", count, 2)
  .option("--solo <N>", "how many solo games are played at a time", count, 10)
  .option("--seed <text>", "chooses the faults, the boards and the players' habits (default: random)")
  .option("--games <N>", "go on until this many table games have paid", count, 1000)
  .option("--faults <N>", "go on until this many faults have hit", count, 100)
  .option("--only <pattern>", "inject only the faults whose names match this regular expression")
  .option("--minutes <N>", "settle for fewer games and faults after this long", count)
  .action(longRun);

function addMeasurement(name: string, description: string, measure): Command {
  return program
    .command(name)
    .description(description)
    .option("--cluster", "on a Redis Cluster of three primaries")
    .action(async (options) => {
      const { figures, meetsTarget } = await measure(options);
      report(figures, meetsTarget);
    });
}

addMeasurement("eviction-burst", "time the evictions of many games with one deadline", measureEvictionBurst)
  .option("--games <N>", "how many games", count, 10_000)
  .option("--replicas <N>", "how many game-service replicas", count, 2);
addMeasurement("orphaned-timer", "time an eviction whose job died with its replica", measureOrphanedTimer);
addMeasurement("overload", "create games at five times what a replica can do", measureOverload);
addMeasurement(
  "greedy-reader",
  "time rolls beside one caller who reads all that they can",
  measureGreedyReader,
);
addMeasurement("late-payment", "time the payouts that were owed when every service died", measureLatePayment);
addMeasurement(
  "heap-growth",
  "compare a replica's heap before and after many games",
  measureHeapGrowth,
).option("--games <N>", "how many games", count, 20_000);

// The processes that were started are ended on exit, which a signal's default would skip.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
await program.parseAsync();
