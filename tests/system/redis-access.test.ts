import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { createSecureContext } from "node:tls";
import { proto } from "@ladders/client";
import { describe, expect, it, onTestFinished } from "vitest";
import { LaddersProcess, startStack, temporaryFolder } from "../stack/index.js";
import { isServing, REDIS_KINDS, startFragileStack } from "../support/fragile-stack.js";
import { readMetric } from "../support/read-metric.js";
import { openssl, selfSigned } from "../support/self-signed.js";
import {
  collect,
  kindOf,
  onBoard,
  outcomeOf,
  setTable,
  shortPayingGame,
  withClock,
} from "../support/table.js";
import { startTestRedis } from "../support/test-redis.js";

const { LEDGER_ENTRY_KIND_CORRECTION } = proto.LedgerEntryKind;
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
    "need its password, send its name and trust only its certificate, and say which is wrong",
    async () => {
      const { LADDERS_TLS_CERT_FILE: certFile, LADDERS_TLS_KEY_FILE: keyFile } = selfSigned("localhost");
      const context = createSecureContext({ cert: readFileSync(certFile), key: readFileSync(keyFile) });
      // A client that sends no server name gets no certificate.
      const tls = { SNICallback: (_name, choose) => choose(null, context) };
      const redis = await startTestRedis({ cluster, password: PASSWORD, tls, host: "localhost" });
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

  it("need no more than the documented ACL, and can do without its channels", async () => {
    const redis = await startTestRedis({ cluster });
    onTestFinished(redis.stop);
    const onEach = (...command) => Promise.all(redis.servers.map(({ client }) => client.call(...command)));
    const [command] = readFileSync(new URL("../../docs/redis.md", import.meta.url), "utf8").match(
      /^ACL SETUSER .*/m,
    );
    await onEach(...command.split(" "));

    const url = redis.env.LADDERS_REDIS_URL.replaceAll("//", "//ladders:PASSWORD@");
    const env = { ...redis.env, LADDERS_REDIS_URL: url, LADDERS_RATE_LIMITS: "on" };
    const stack = await startStack({ env, replicas: { web: 0 } });
    onTestFinished(stack.stop);
    await stack.anonymous.game.createPlayer({ name: "Ann" });
    await expectToPay(stack);
    expect(await stack.ladders(["audit"])).toMatchObject({ code: 0 });

    const denied = JSON.stringify(await onEach("ACL", "LOG", 100)).match(/(?<="object"[,:]")[^"]+/g);
    expect(new Set(denied)).toEqual(new Set(["config|get"]));

    await onEach("ACL", "SETUSER", "ladders", "resetchannels");
    await expectToPay(stack);
    const watching = (await setTable(stack, withClock(300))).allEvents();
    await expect.poll(() => stack.processes.game[0].logText()).toContain("may not use the channels");
    expect((await watching).map(kindOf)).toContain("playerEvicted");
  });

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

describe("services", () => {
  it("never take database 0 for one that Redis refuses", async () => {
    const redis = await startTestRedis();
    onTestFinished(redis.stop);
    const { services } = await unstartedStack({ LADDERS_REDIS_URL: `${redis.env.LADDERS_REDIS_URL}/99` });

    await expectToBeShutOut(services, {}, /Redis refused database 99: ERR DB index is out of range/);

    expect(await redis.client.dbsize()).toBe(0);
  });

  it.each(REDIS_KINDS)("say so when what should be $kind hangs up", async ({ cluster }) => {
    const server = createServer((socket) => socket.once("data", () => socket.end()).on("error", () => {}));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const { services } = await unstartedStack({
      LADDERS_REDIS_URL: `redis://127.0.0.1:${server.address().port}`,
      LADDERS_REDIS_CLUSTER: cluster ? "on" : "off",
    });

    await expectToBeShutOut(services, {}, /closed before it was ready/);
  });

  it("stop cleanly although Redis froze just before a timer was due", async () => {
    const stack = await startFragileStack({});
    onTestFinished(stack.stop);
    await Promise.all([1, 2, 3].map(() => setTable(stack, withClock(1000))));

    stack.redis.servers[0].signal("SIGSTOP");
    await sleep(1500);

    expect(await stack.processes.game[0].stop()).toMatchObject({ code: 0 });
  });

  it("stop in good order although their private Redis is frozen", async () => {
    const folder = temporaryFolder();
    const serve = new LaddersProcess(["serve", "--port-base", "0", "--json"], {
      env: { LADDERS_DATA_DIR: folder },
    });
    onTestFinished(() => serve.stop());
    const redisLog = () => readFileSync(`${folder}/redis/redis.log`, "utf8");
    await serve.printed(/\n/);

    process.kill(Number(/pid=(\d+)/.exec(redisLog())[1]), "SIGSTOP");

    expect(await serve.stop()).toMatchObject({ code: 0 });
    expect(redisLog()).toContain("ready to exit");
  });

  it("don't serve while Redis refuses writes, and name its refusal", async () => {
    const stack = await startFragileStack({});
    onTestFinished(stack.stop);
    const { client } = stack.redis;
    const services = [stack.processes.game[0], stack.processes.prize[0]];
    const { game, prize } = await stack.operator();
    const correction = { requestId: "c", playerId: "ann", cents: 5, kind: LEDGER_ENTRY_KIND_CORRECTION };

    const refusals = {
      OOM: (isOn) => client.config("SET", "maxmemory", isOn ? 1 : 0),
      // Its own port leads to no primary, so it keeps its data.
      READONLY: (isOn) =>
        isOn ? client.replicaof("127.0.0.1", client.options.port) : client.replicaof("NO", "ONE"),
      NOREPLICAS: (isOn) => client.config("SET", "min-replicas-to-write", isOn ? 1 : 0),
    };
    for (const [code, refuse] of Object.entries(refusals)) {
      await refuse(true);
      await expect.poll(() => Promise.all(services.map(isServing))).toEqual([false, false]);

      const refusal = { reason: "UNAVAILABLE", message: expect.stringContaining(code) };
      await expect(prize.adjustWallet(correction, { retry: false })).rejects.toMatchObject(refusal);
      await expect(game.createGame(onBoard(), { retry: false })).rejects.toMatchObject(refusal);
      for (const service of services) await expect.poll(() => service.logText()).toContain(code);

      await refuse(false);
      await expect.poll(() => Promise.all(services.map(isServing))).toEqual([true, true]);
    }
  });
});
