// What a solo game costs in CPU, beside a bare handler, and in Redis's memory.
import { randomBytes } from "node:crypto";
import pLimit from "p-limit";
import { proto } from "../../packages/client/src/index.js";
import { FOUR_PROCESSES, ONE_PROCESS } from "../ladders/site.js";
import { redisInfo, startRedis } from "../ladders/stack.js";
import type { Figures } from "../measure/meter.js";
import { type Servers, startServer } from "../measure/processes.js";
import { measureVisits, VISITS } from "../visit/measure-visits.js";
import { newCustomers } from "../visit/new-customers.js";
import { PRIZE, startSoloSite } from "./campaign.js";
import { playSolo } from "./customer.js";

export const SOLO_GAMES = { ...VISITS, warmUpVisits: 6000, measuredVisits: 10_000 };
export const SOLO_MEMORY_GAMES = 10_000;

const GAMES_AT_ONCE = 50;
const CUSTOMER = new URL("customer.ts", import.meta.url).href;

export const SOLO_SERVERS = {
  "ladders-page": (prefix) => startSoloSite(ONE_PROCESS, {}, prefix),
  "ladders-apart": (prefix) => startSoloSite(FOUR_PROCESSES, {}, prefix),
  "bare-script": startBareServer,
} satisfies Record<string, (profilePrefix: string | undefined) => Promise<Servers>>;

export function measureSoloGames(servers: Servers): Promise<Figures> {
  return measureVisits(servers, CUSTOMER, SOLO_GAMES);
}

export async function startBareServer(): Promise<Servers> {
  const redis = await startRedis();
  const env = { LADDERS_TOKEN_SECRET: randomBytes(32).toString("hex") };
  const server = await startServer({
    args: ["bench/solo/bare-server.ts", String(redis.client.options.path)],
    env,
  });

  return {
    address: server.addresses.game ?? "",
    env,
    serverPids: [server.pid],
    redisPid: redis.pid,
    profiledPids: [],
    stop: () => server.stop().then(redis.stop),
  };
}

/** Each game is a new customer's, which is the dearest case, and no piece reaches the prize in one roll. */
export async function measureSoloMemory(): Promise<Figures> {
  const site = await startSoloSite(ONE_PROCESS, {
    solo: proto.SoloTerms.create({ rolls: 1, prizes: [PRIZE] }),
  });

  async function bytesAfter(games: number): Promise<number> {
    const customers = await newCustomers(site.env.LADDERS_TOKEN_SECRET ?? "", games, () => {});
    await pLimit(GAMES_AT_ONCE).map(customers, (customer) => playSolo(site.address, customer, 1));

    // Buffers for connections and for the append-only file come and go, whatever is stored.
    const fields = ["used_memory", "mem_clients_normal", "mem_aof_buffer"];
    const [used = 0, clients = 0, aof = 0] = (await redisInfo(site.redis, fields)).map(Number);
    return used - clients - aof;
  }

  try {
    // Redis allocates for a script or a command when it first runs it.
    const before = await bytesAfter(GAMES_AT_ONCE);
    return { bytesPerGame: ((await bytesAfter(SOLO_MEMORY_GAMES)) - before) / SOLO_MEMORY_GAMES };
  } finally {
    await site.stop();
  }
}
