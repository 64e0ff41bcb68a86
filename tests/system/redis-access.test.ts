import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { startStack } from "../stack/index.js";
import { isServing, REDIS_KINDS, startFragileStack } from "../support/fragile-stack.js";
import { readMetric } from "../support/read-metric.js";
import { openssl, selfSigned } from "../support/self-signed.js";
import { collect, kindOf, outcomeOf, setTable, shortPayingGame } from "../support/table.js";
import { startTestRedis } from "../support/test-redis.js";

const PASSWORD = "p@ss:w/rd, 100%";

async function expectToPay(stack): Promise<void> {
  const table = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
  await table.playRound();
  await table.playRound();

  expect(kindOf((await table.allEvents()).at(-1))).toBe("prizesPaid");
}

/** A stack whose game-service and prize-service have yet to be started. */
async function unstartedStack(env) {
  const stack = await startStack({ env, replicas: { game: 0, prize: 0, web: 0 } });
  onTestFinished(stack.stop);
  return { stack, services: [stack.processes.game[0], stack.processes.prize[0]] };
}

/** Starts services that can't get into Redis, and expects them to say why. Then it ends them with the signal. */
function expectToBeShutOut(services, env, reason: RegExp, signal = "SIGKILL") {
  return Promise.all(
    services.map(async (service) => {
      const starting = service.start(env).catch(String);

      await expect.poll(() => service.logText()).toMatch(reason);
      await expect.poll(() => isServing(service)).toBe(false);
      const { code } = await service.stop(signal);
      expect(await starting).toContain("ended without printing");
      return code;
    }),
  );
}

describe.each(REDIS_KINDS)("services on $kind", ({ cluster }) => {
  it.skipIf(!openssl)(
    "need its password and trust only its certificate, and say which is wrong",
    async () => {
      const { LADDERS_TLS_CERT_FILE: certFile, LADDERS_TLS_KEY_FILE: keyFile } = selfSigned();
      const tls = { cert: readFileSync(certFile, "utf8"), key: readFileSync(keyFile, "utf8") };
      const redis = await startTestRedis({ cluster, password: PASSWORD, tls });
      onTestFinished(redis.stop);
      const { stack, services } = await unstartedStack(redis.env);

      const wrongUrl = redis.env.LADDERS_REDIS_URL.replaceAll(encodeURIComponent(PASSWORD), "open-sesame");
      await expectToBeShutOut(services, {}, /self.signed certificate/);
      await expectToBeShutOut(
        services,
        { LADDERS_REDIS_CA_FILE: certFile, LADDERS_REDIS_URL: wrongUrl },
        /WRONGPASS/,
      );

      await Promise.all(services.map((service) => service.start(redis.env)));
      await expectToPay(stack);
      for (const service of services) expect(service.logText()).not.toMatch(/open-sesame|w\/rd|w%2Frd/);
    },
  );

  it("wait for it if they start first, and can be stopped meanwhile", async () => {
    const redis = await startTestRedis({ cluster });
    onTestFinished(redis.stop);
    await Promise.all(redis.servers.map((server) => server.kill()));
    const { stack, services } = await unstartedStack(redis.env);

    expect(await expectToBeShutOut(services, {}, /ECONNREFUSED/, "SIGTERM")).toEqual([0, 0]);

    const starting = Promise.all(services.map((service) => service.start()));
    await expect.poll(() => Promise.all(services.map(isServing))).toEqual([false, false]);
    await Promise.all(redis.servers.map((server) => server.start()));
    await starting;
    await expectToPay(stack);
  });

  it.each(["SIGKILL", "SIGSTOP"])(
    "send their callers away after its %s, and still stop cleanly",
    async (signal) => {
      const stack = await startFragileStack({ cluster });
      onTestFinished(stack.stop);
      const services = [stack.processes.game[0], stack.processes.prize[0]];
      const table = await setTable(stack);
      const [ann] = table.players;
      await table.roll(ann, 1);

      const { gameId } = table;
      const parked = outcomeOf(ann.game.roll({ gameId, moveNumber: 2, wait: true }, { retry: false }));
      const watching = outcomeOf(collect(ann.game.watchGame({ gameId })));
      await expect.poll(() => readMetric(services[0], "ladders_open_streams")).toBe(1);
      stack.redis.servers[await stack.redis.indexOf("{ledger}")].signal(signal);

      expect(await Promise.all([parked, watching])).toEqual(["UNAVAILABLE", "UNAVAILABLE"]);
      await expect.poll(() => Promise.all(services.map(isServing))).toEqual([false, false]);
      expect(await Promise.all(services.map((service) => service.stop()))).toMatchObject([
        { code: 0 },
        { code: 0 },
      ]);
    },
  );
});
