// What the campaign scenarios share: a stack, as a retailer's operator, customers and services call it.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, type LaddersClient } from "../../packages/client/src/index.js";
import type { Caller } from "../../packages/service-kit/src/auth/caller.js";
import { Tokens } from "../../packages/service-kit/src/auth/tokens.js";
import { redisInfo, type Stack, withStack } from "../ladders/stack.js";

const TOKEN_LIFETIME_SECONDS = 3600;
const WAIT_LIMIT_MS = 60_000;
const POLL_INTERVAL_MS = 20;

export const CAMPAIGN_ID = "bench";

/** So large that nobody is refused. */
export const ROOMY_BUDGET_CENTS = 1_000_000_000_000;

export interface Retailer {
  readonly stack: Stack;
  readonly operator: LaddersClient;
  readonly service: LaddersClient;
  /** Players whom the servers have never seen. By default they share the operator's connections. */
  newCustomers(count: number, options?: { ownConnections: boolean }): Promise<LaddersClient[]>;
}

/** Starts a stack with one campaign, which has the standard table and gives each customer one entry a day. */
export function withCampaign<Result>(
  budgetCents: number,
  work: (retailer: Retailer) => Promise<Result>,
): Promise<Result> {
  return withStack(async (stack) => {
    const tokens = new Tokens(stack.env.LADDERS_TOKEN_SECRET ?? "");
    const opened: LaddersClient[] = [];

    function connectAnew(): LaddersClient {
      const client = connect({ game: stack.address, prize: stack.prizeAddress, timeoutMs: WAIT_LIMIT_MS });
      opened.push(client);
      return client;
    }

    async function newCaller(role: Caller["role"], client: LaddersClient): Promise<LaddersClient> {
      const caller = { id: randomBytes(8).toString("hex"), name: "Bench", role, guest: false };
      return client.withToken(await tokens.mint(caller, TOKEN_LIFETIME_SECONDS));
    }

    const operator = await newCaller("operator", connectAnew());
    const service = await newCaller("service", operator);
    const newCustomers: Retailer["newCustomers"] = (count, options) =>
      Promise.all(
        Array.from({ length: count }, () =>
          newCaller("player", options?.ownConnections ? connectAnew() : operator),
        ),
      );

    try {
      await operator.campaign.createCampaign({
        campaign: { id: CAMPAIGN_ID, budgetCents, entriesPerDay: 1 },
      });
      return await work({ stack, operator, service, newCustomers });
    } finally {
      for (const client of opened) client.close();
    }
  });
}

export async function waitUntil(what: string, condition: () => Promise<boolean>): Promise<void> {
  const giveUpAt = performance.now() + WAIT_LIMIT_MS;

  while (!(await condition())) {
    if (performance.now() > giveUpAt) throw new Error(`waited ${WAIT_LIMIT_MS / 1000} s for ${what}`);
    await sleep(POLL_INTERVAL_MS);
  }
}

/** Fails the run unless the figures that should agree do. */
export function checkEqual(what: string, figures: Readonly<Record<string, number>>): void {
  if (new Set(Object.values(figures)).size > 1) throw new Error(`${what} differ: ${JSON.stringify(figures)}`);
}

/** A rewrite of the append-only file would be counted in what is measured next. */
export function waitForRewrite(redis: Stack["redis"]): Promise<void> {
  return waitUntil("Redis to rewrite its file", async () => {
    const states = await redisInfo(redis, ["aof_rewrite_in_progress", "aof_rewrite_scheduled"]);
    return states.every((state) => Number(state) === 0);
  });
}
