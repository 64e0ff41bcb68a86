// Ladders as a shop runs it, and as its customers reach it: on the page's port, with a campaign.
import { randomBytes } from "node:crypto";
import { connect, type LaddersClient } from "../../packages/client/src/index.js";
import { Tokens } from "../../packages/service-kit/src/auth/tokens.js";
import { CAMPAIGN_ID, ROOMY_BUDGET_CENTS } from "../campaign/retailer.js";
import { type ServerProcess, type Servers, startServer } from "../measure/processes.js";
import { PROGRAM, type Stack, startRedis } from "./stack.js";

/** The services of each process, in the order in which they start. */
export const ONE_PROCESS = [["board", "prize", "game", "web"]];
export const FOUR_PROCESSES = [["board"], ["prize"], ["game"], ["web"]];

export interface Site extends Servers, Pick<Stack, "redis"> {
  readonly operator: LaddersClient;
}

/** `profilePrefix` is how the paths of the processes' CPU profiles begin, if any are wanted. */
export async function startSite(layout: readonly string[][], profilePrefix?: string): Promise<Site> {
  const redis = await startRedis();
  const secret = randomBytes(32).toString("hex");
  const env: Record<string, string> = { LADDERS_REDIS_URL: redis.url, LADDERS_TOKEN_SECRET: secret };
  const processes: ServerProcess[] = [];

  for (const services of layout) {
    const server = await startServer({
      args: [PROGRAM, "serve", ...services, "--port-base", "0", "--json"],
      env,
      profileFile: profilePrefix && `${profilePrefix}.${services.join("-")}.cpuprofile`,
    });
    processes.push(server);
    for (const name of ["board", "prize", "game"]) {
      const address = server.addresses[name];
      if (address) env[`LADDERS_${name.toUpperCase()}_ADDRESS`] = address;
    }
  }

  const boss = { id: "bench", name: "Bench", role: "operator", guest: false } as const;
  const token = await new Tokens(secret).mint(boss, 3600);
  const operator = connect({ game: env.LADDERS_GAME_ADDRESS, prize: env.LADDERS_PRIZE_ADDRESS, token });
  await operator.campaign.createCampaign({ campaign: { id: CAMPAIGN_ID, budgetCents: ROOMY_BUDGET_CENTS } });

  const serverPids = processes.map(({ pid }) => pid);
  return {
    address: new URL(String(processes.at(-1)?.addresses.web)).host,
    env,
    operator,
    serverPids,
    redisPid: redis.pid,
    redis: redis.client,
    profiledPids: profilePrefix ? serverPids : [],
    async stop() {
      operator.close();
      await Promise.all(processes.map((server) => server.stop()));
      await redis.stop();
    },
  };
}
