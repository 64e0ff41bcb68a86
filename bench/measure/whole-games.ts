// What is measured through `ladders load`: the speed of whole games, and the memory that they leave.

import type { Redis } from "ioredis";
import type { LoadReport } from "../../packages/cli/src/load/report.js";
import { waitUntil } from "../campaign/retailer.js";
import { PROGRAM, redisInfo, type Stack, withStack } from "../ladders/stack.js";
import { EAGER, PLAYERS_PER_GAME } from "../work.js";
import { type Figures, rates, startMeter } from "./meter.js";
import { runToEnd } from "./processes.js";

const WARM_UP_GAMES = 40;
const MEASURED_GAMES = 400;

export const MEMORY_GAMES = 300;

// Redis allocates for a script or a command when it first runs it.
const MEMORY_WARM_UP_GAMES = 10;
const PAID_GAMES = ["--players", 5, "--pay-prizes", "--concurrency", 20];

/** Standard games from creation to their end, so with new boards, joins, streams and timers. */
export function measureWholeGames(onSocket = false): Promise<Figures> {
  return withStack(async (stack) => {
    const table = ["--players", PLAYERS_PER_GAME, "--concurrency", EAGER.games];
    if (onSocket) table.push("--socket", String(stack.socketUrl));
    await load(stack, [...table, "--games", WARM_UP_GAMES]);

    const readMeter = startMeter(stack);
    const { moves, seconds, generatorCpuSeconds } = await load(stack, [...table, "--games", MEASURED_GAMES]);
    return rates({ ...readMeter(), moves, seconds, clientCpuUs: generatorCpuSeconds * 1e6 });
  });
}

/** Runs today's `ladders load`, whichever server it is given, and fails if it met any error. */
async function load({ env }: Stack, args: readonly (string | number)[]): Promise<LoadReport> {
  return JSON.parse(await runToEnd({ args: [PROGRAM, "load", "--json", ...args.map(String)], env }));
}

/** What Redis grows by for each finished, paid, standard game of five players. */
export function measureMemory(): Promise<Figures> {
  return withStack(async (stack) => {
    await load(stack, [...PAID_GAMES, "--games", MEMORY_WARM_UP_GAMES]);
    const before = await readMemory(stack.redis);

    const { moves } = await load(stack, [...PAID_GAMES, "--games", MEMORY_GAMES]);
    const after = await readMemory(stack.redis);

    const growth = after.usedBytes - before.usedBytes;
    const ledgerGrowth = after.ledgerBytes - before.ledgerBytes;
    if (ledgerGrowth <= 0) throw new Error("the games paid nothing");

    return {
      bytesPerGame: growth / MEMORY_GAMES,
      bytesPerGameWithoutLedger: (growth - ledgerGrowth) / MEMORY_GAMES,
      largestGameBytes: await largestGameBytes(stack.redis),
      movesPerGame: moves / MEMORY_GAMES,
    };
  });
}

async function readMemory(redis: Redis): Promise<{ usedBytes: number; ledgerBytes: number }> {
  await waitUntil(
    "the games to be archived",
    async () => (await redis.keys("ladders:game:{*}")).length === 0,
  );
  const ledgerBytes = await bytesOf(redis, await redis.keys("ladders:{ledger}:*"));

  // Buffers for connections and for the append-only file come and go, whatever is stored.
  const fields = ["used_memory", "mem_clients_normal", "mem_aof_buffer"];
  const [used = 0, clients = 0, aof = 0] = (await redisInfo(redis, fields)).map(Number);
  return { usedBytes: used - clients - aof, ledgerBytes };
}

/** Counts a game's own keys, and not its entries in lists and indexes. */
async function largestGameBytes(redis: Redis): Promise<number> {
  const keysByGame = new Map<string, string[]>();
  for (const key of await redis.keys("ladders:game:{*")) {
    const game = key.slice(0, key.indexOf("}"));
    keysByGame.set(game, [...(keysByGame.get(game) ?? []), key]);
  }

  return Math.max(...(await Promise.all([...keysByGame.values()].map((keys) => bytesOf(redis, keys)))));
}

async function bytesOf(redis: Redis, keys: readonly string[]): Promise<number> {
  const sizes = await Promise.all(keys.map((key) => redis.memory("USAGE", key, "SAMPLES", 0)));
  return sizes.reduce((sum: number, size) => sum + (size ?? 0), 0);
}
