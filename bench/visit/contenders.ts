import { randomBytes } from "node:crypto";
import { FOUR_PROCESSES, ONE_PROCESS, startSite } from "../ladders/site.js";
import { startRedis } from "../ladders/stack.js";
import { type Servers, startPeer } from "../measure/processes.js";

interface VisitContender {
  /** A module's URL, since the peers' code can't be imported before they are installed. */
  readonly customer: string;
  start(profilePrefix: string | undefined): Promise<Servers>;
}

const LADDERS_CUSTOMER = new URL("ladders-customer.ts", import.meta.url).href;
const PEER_ENV = { LADDERS_TOKEN_SECRET: randomBytes(32).toString("hex") };

export const VISIT_CONTENDERS = {
  "ladders-page": { customer: LADDERS_CUSTOMER, start: (prefix) => startSite(ONE_PROCESS, prefix) },
  "ladders-apart": { customer: LADDERS_CUSTOMER, start: (prefix) => startSite(FOUR_PROCESSES, prefix) },
  "colyseus-durable": { customer: peerCustomer("colyseus"), start: startColyseus },
  "bare-ws": { customer: peerCustomer("bare"), start: () => startPeer("bare-visit", [], PEER_ENV) },
} satisfies Record<string, VisitContender>;

function peerCustomer(name: string): string {
  return new URL(`../peers/${name}-visit-customer.ts`, import.meta.url).href;
}

async function startColyseus(): Promise<Servers> {
  const redis = await startRedis();
  const server = await startPeer("colyseus-visit", [String(redis.client.options.path)], PEER_ENV);
  return { ...server, redisPid: redis.pid, stop: () => server.stop().then(redis.stop) };
}
