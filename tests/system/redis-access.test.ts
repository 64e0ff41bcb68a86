import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createSecureContext } from "node:tls";
import { proto } from "@ladders/client";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { LaddersProcess, startStack, temporaryFolder } from "../stack/index.js";
import { expectServing } from "../support/expect-serving.js";
import { REDIS_KINDS } from "../support/fragile-stack.js";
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

// board-service has no Redis, so one serves every test.
const boards = await startStack({ replicas: { game: 0, prize: 0, web: 0 } });
afterAll(boards.stop);

async function newRedis(options = {}) {
  const redis = await startTestRedis(options);
  onTestFinished(redis.stop);
  return redis;
}

/** A stack whose game-service and prize-service have yet to be started. */
async function unstartedStack(env) {
  const stack = await startStack({
    env: { ...env, LADDERS_BOARD_ADDRESS: boards.addresses.board },
    replicas: { board: 0, game: 0, prize: 0, web: 0 },
  });
  onTestFinished(stack.stop);
  return { stack, services: [stack.processes.game[0], stack.processes.prize[0]] };
}

const startAll = (services, env = {}) => Promise.all(services.map((service) => service.start(env)));

/** Starts a service that can't get into Redis, and expects it to say why, and to stop cleanly. */
async function expectToBeShutOut(service, reason: RegExp, env = {}): Promise<void> {
  const starting = service.start(env).catch(String);

  await expect.poll(() => service.logText()).toMatch(reason);
  await expectServing([service], false);
  expect(await service.stop()).toMatchObject({ code: 0 });
  expect(await starting).toContain("ended without printing");
}

/** Signals the ledger's server under a parked roll and a watcher, and then expects a clean stop. */
async function expectToSendCallersAway(stack, redis, signal): Promise<void> {
  const services = [...stack.processes.game, ...stack.processes.prize];
  const table = await setTable(stack);
  const [ann] = table.players;
  await table.roll(ann, 1);

  const { gameId } = table;
  const parked = outcomeOf(ann.game.roll({ gameId, moveNumber: 2, wait: true }, { retry: false }));
  const watching = outcomeOf(collect(ann.game.watchGame({ gameId })));
  await expect.poll(() => readMetric(services[0], "ladders_open_streams")).toBe(1);
  redis.servers[await redis.indexOf("{ledger}")].signal(signal);

  expect(await Promise.all([parked, watching])).toEqual(["UNAVAILABLE", "UNAVAILABLE"]);
  await expectServing(services, false);
  expect(await Promise.all(services.map((service) => service.stop()))).toMatchObject([
    { code: 0 },
    { code: 0 },
  ]);
}

describe.each(REDIS_KINDS)("services on $kind", ({ cluster }) => {
  it.skipIf(!openssl)(
    "need its password, send its name and trust only its certificate, and say which is wrong",
    async () => {
      const { LADDERS_TLS_CERT_FILE: certFile, LADDERS_TLS_KEY_FILE: keyFile } = selfSigned("localhost");
      const context = createSecureContext({ cert: readFileSync(certFile), key: readFileSync(keyFile) });
      // A client that sends no server name gets no certificate.
      const tls = { SNICallback: (_name, choose) => choose(null, context) };
      const redis = await newRedis({ cluster, password: PASSWORD, tls, host: "localhost" });
      const { stack, services } = await unstartedStack(redis.env);

      const wrongUrl = redis.env.LADDERS_REDIS_URL.replaceAll(encodeURIComponent(PASSWORD), "open-sesame");
      await Promise.all([
        expectToBeShutOut(services[0], /self.signed certificate/),
        expectToBeShutOut(services[1], /WRONGPASS/, {
          LADDERS_REDIS_CA_FILE: certFile,
          LADDERS_REDIS_URL: wrongUrl,
        }),
      ]);

      await startAll(services, { ...redis.env, LADDERS_REDIS_CA_FILE: certFile });
      await expectToPay(stack);
      for (const service of services) expect(service.logText()).not.toMatch(/open-sesame|w\/rd|w%2Frd/);
    },
  );

  it("need no more than the documented ACL, and can do without its channels", async () => {
    const redis = await newRedis({ cluster });
    const onEach = (...command) => Promise.all(redis.servers.map(({ client }) => client.call(...command)));
    const [command] = readFileSync(new URL("../../docs/redis.md", import.meta.url), "utf8").match(
      /^ACL SETUSER .*/m,
    );
    await onEach(...command.split(" "));

    const url = redis.env.LADDERS_REDIS_URL.replaceAll("//", "//ladders:PASSWORD@");
    const env = { ...redis.env, LADDERS_REDIS_URL: url, LADDERS_RATE_LIMITS: "on" };
    const { stack, services } = await unstartedStack(env);
    await startAll(services);
    await stack.anonymous.game.createPlayer({ name: "Ann" });
    await expectToPay(stack);
    expect(await stack.ladders(["audit"])).toMatchObject({ code: 0 });

    const denied = JSON.stringify(await onEach("ACL", "LOG", 100)).match(/(?<="object"[,:]")[^"]+/g);
    expect(new Set(denied)).toEqual(new Set(["config|get"]));

    await onEach("ACL", "SETUSER", "ladders", "resetchannels");
    await expectToPay(stack);
    // Only a game that is still running gets a channel.
    const { gameId, operator, allEvents } = await setTable(stack, withClock(600_000));
    const watching = allEvents();
    await expect.poll(() => services[0].logText()).toContain("may not use the channels");
    await operator.game.cancelGame({ gameId });
    expect((await watching).map(kindOf)).toContain("gameAbandoned");
  });

  it("wait for it if they start first, and send their callers away when it dies", async () => {
    const redis = await newRedis({ cluster });
    await Promise.all(redis.servers.map((server) => server.kill()));
    const { stack, services } = await unstartedStack(redis.env);

    const starting = startAll(services);
    for (const service of services) await expect.poll(() => service.logText()).toContain("ECONNREFUSED");
    await expectServing(services, false);

    await Promise.all(redis.servers.map((server) => server.start()));
    await starting;
    await expectToPay(stack);

    await expectToSendCallersAway(stack, redis, "SIGKILL");
  });

  it("send their callers away when it freezes, and still stop cleanly", async () => {
    const redis = await newRedis({ cluster });
    const { stack, services } = await unstartedStack(redis.env);
    await startAll(services);

    await expectToSendCallersAway(stack, redis, "SIGSTOP");
  });
});

describe("services", () => {
  it("never take database 0 for one that Redis refuses", async () => {
    const redis = await newRedis();
    const { services } = await unstartedStack({ LADDERS_REDIS_URL: `${redis.env.LADDERS_REDIS_URL}/99` });

    const reason = /Redis refused database 99: ERR DB index is out of range/;
    await Promise.all(services.map((service) => expectToBeShutOut(service, reason)));

    expect(await redis.client.dbsize()).toBe(0);
  });

  it("stop cleanly although Redis froze just before a timer was due", async () => {
    const redis = await newRedis();
    const {
      stack,
      services: [game],
    } = await unstartedStack(redis.env);
    await game.start();
    await Promise.all([1, 2, 3].map(() => setTable(stack, withClock(1000))));

    redis.servers[0].signal("SIGSTOP");
    await sleep(1500);

    expect(await game.stop()).toMatchObject({ code: 0 });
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

  it("don't serve while Redis can lose data, from the start or after a change, and name the setting", async () => {
    const { client, env } = await newRedis({ config: { appendonly: "no" } });
    const { stack, services } = await unstartedStack(env);

    const starting = startAll(services);
    for (const service of services)
      await expect.poll(() => service.logText()).toContain("set appendonly yes");
    await expectServing(services, false);

    await client.config("SET", "appendonly", "yes");
    await starting;
    await expectToPay(stack);

    await client.config("SET", "maxmemory-policy", "allkeys-lru");
    await expectServing(services, false);
    await expect((await stack.operator()).prize.getWallet({}, { retry: false })).rejects.toThrow(
      "set maxmemory-policy noeviction",
    );
  });

  it("don't serve while Redis refuses writes, and name its refusal", async () => {
    const { client, env } = await newRedis();
    const { stack, services } = await unstartedStack(env);
    await startAll(services);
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
      await expectServing(services, false);

      const refusal = { reason: "UNAVAILABLE", message: expect.stringContaining(code) };
      await expect(prize.adjustWallet(correction, { retry: false })).rejects.toMatchObject(refusal);
      await expect(game.createGame(onBoard(), { retry: false })).rejects.toMatchObject(refusal);
      for (const service of services) await expect.poll(() => service.logText()).toContain(code);

      await refuse(false);
      await expectServing(services, true);
    }
  });
});
