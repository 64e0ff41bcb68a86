import { setTimeout as sleep } from "node:timers/promises";
import { reservePorts } from "../../stack/reserve-ports.js";
import { RedisProxy } from "../../support/redis-proxy.js";
import { startWebhookReceiver } from "../../support/webhook-receiver.js";
import type { Outcomes } from "../checker/coverage.js";
import type { Random } from "./random.js";

export type BackOffice = Awaited<ReturnType<typeof startBackOffice>>;

/** The webhook's receiver, as faults can break it. The caller stops it. */
export async function startBackOffice(random: Random, outcomes: Outcomes) {
  const receiver = await startWebhookReceiver(async () => {
    const { delayMs, refusalChance } = backOffice.habits;
    await sleep(delayMs, undefined, { ref: false });

    const isRefused = random.chance(refusalChance);
    outcomes[isRefused ? "deliveries refused" : "deliveries accepted"]++;
    return isRefused ? random.pick([302, 400, 500, 503]) : 204;
  });

  // A proxy on a reserved port can close it, and be sure to get it back.
  const ports = await reservePorts();
  const url = new URL(receiver.env.LADDERS_WEBHOOK_URL);
  const door = new RedisProxy(ports.base, Number(url.port));
  await door.listen();
  url.port = String(door.port);

  const backOffice = {
    receiver,
    door,
    env: { ...receiver.env, LADDERS_WEBHOOK_URL: url.href },
    /** It always refuses a few, so that other faults find retries under way. */
    habits: { delayMs: 0, refusalChance: 0.2 },
    async stop() {
      door.close();
      ports.release();
      await receiver.stop();
    },
  };
  return backOffice;
}
