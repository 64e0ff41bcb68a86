import { setTimeout as sleep } from "node:timers/promises";
import { proto, watchGame } from "@ladders/client";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { createLogger, RedisConnection, readRedisSettings } from "../../packages/service-kit/src/index.js";
import { LaddersProcess, startStack, temporaryFolder } from "../stack/index.js";
import { expectServing } from "../support/expect-serving.js";
import { type FragileStack, startFragileStack } from "../support/fragile-stack.js";
import { sumMetric } from "../support/read-metric.js";
import { collect, kindOf, outcomeOf, setTable, shortPayingGame, withClock } from "../support/table.js";
import { startWebhookReceiver } from "../support/webhook-receiver.js";

const { LEDGER_ENTRY_KIND_WITHDRAWAL, LEDGER_ENTRY_KIND_CORRECTION } = proto.LedgerEntryKind;
const ONCE = { retry: false };
const TOO_FEW_REPLICAS = {
  reason: "UNAVAILABLE",
  message: expect.stringContaining("0 of Redis's replicas answered"),
};
const LOSS_WARNING = "a failover can lose acknowledged writes";

/** One for each queue: three in each of two game replicas, and two in prize-service. */
const WORKERS = 8;

const receiver = await startWebhookReceiver();
afterAll(receiver.stop);

// board-service has no Redis, so one serves every stack.
const boards = await startStack({ replicas: { game: 0, prize: 0, web: 0 } });
afterAll(boards.stop);

let stack: FragileStack;

const services = () => [...stack.processes.game, ...stack.processes.prize];

function useStack(redisOptions): void {
  beforeAll(async () => {
    const env = { ...receiver.env, LADDERS_BOARD_ADDRESS: boards.addresses.board };
    stack = await startFragileStack(redisOptions, { env, replicas: { board: 0, game: 2 } });
    return stack.stop;
  });
  beforeEach(heal);
}

const centsAnnouncedFor = ({ playerId }) =>
  new Set(receiver.accepted.filter(({ data }) => data.playerId === playerId).map(({ data }) => data.cents));

async function heal(): Promise<void> {
  await stack.redis.heal();
  await expectServing(services(), true);
}

/**
 * Wins a game and empties a wallet while the replicas hear nothing, and then fails over. Gives what anybody was told
 * of that, and what became of it.
 */
async function winAndWithdrawUnreplicated() {
  const index = await stack.redis.indexOf("{ledger}");
  const table = await stack.tableOn(index, shortPayingGame([6, 6], [1, 1]));
  const { gameId, operator, players } = table;
  const [ann, ben] = players;
  const adjust = (kind, cents, options = {}) =>
    operator.prize.adjustWallet(
      { requestId: `${gameId}-${kind}`, playerId: ben.playerId, kind, cents },
      options,
    );

  await adjust(LEDGER_ENTRY_KIND_CORRECTION, 500);
  await table.playRound();
  await table.roll(ben, 2);
  const { sequence } = (await stack.via(0, ann).game.getGame({ gameId })).game;
  const stream = stack.via(1, ben).game.watchGame({ gameId, afterSequence: sequence - 1 });
  const events = stream[Symbol.asyncIterator]();
  await events.next();
  // Whatever the services' setting, the replicas have all of the above.
  await stack.redis.servers[index].client.pipeline().incr("{ledger}:test").wait(2, 0).exec();

  const roll = (replica: number) => stack.via(replica, ann).game.roll({ gameId, moveNumber: 2 }, ONCE);
  const withdraw = () => adjust(LEDGER_ENTRY_KIND_WITHDRAWAL, -500, ONCE);
  const told = {};
  async function hear(name: string, call: Promise<unknown>): Promise<void> {
    if ((await outcomeOf(call)) === "OK") told[name] = await call;
  }

  await stack.redis.failOver("stalled", {
    index,
    async whileStalled() {
      await Promise.all([
        hear("move", roll(0)),
        hear("withdrawal", withdraw()),
        hear("event", events.next()),
      ]);
      await Promise.all([
        hear("repeatedMove", roll(1)),
        hear("repeatedWithdrawal", withdraw()),
        hear("game", stack.via(1, ben).game.getGame({ gameId }, ONCE)),
        hear("wallet", ben.prize.getWallet({}, ONCE)),
      ]);
    },
  });
  await events.return();
  await expectServing(services(), true);

  const { seats } = await table.read();
  const { balanceCents } = await ben.prize.getWallet({});
  return { table, told, kept: { moves: seats[0].moves, balanceCents } };
}

/** Fails over under a game that is owed its prize and one that is being watched, and expects all to go on. */
async function expectToResumeAfter(how): Promise<void> {
  const { redis, processes } = stack;
  const index = await redis.indexOf("{timers}");
  const owed = await stack.tableOn(index, shortPayingGame([6, 6], [1, 1]));
  const live = await stack.tableOn(index, {});
  const watching = collect(watchGame(stack.via(1, live.players[0]), live.gameId));

  await owed.playRound();
  processes.prize[0].signal("SIGSTOP");
  await owed.playRound();
  await redis.failOver(how, { index }).finally(() => processes.prize[0].signal("SIGCONT"));

  expect(kindOf((await owed.allEvents()).at(-1))).toBe("prizesPaid");
  expect(await owed.players[0].prize.getWallet({})).toMatchObject({ wins: 1 });
  await expect.poll(() => centsAnnouncedFor(owed.players[0])).toEqual(new Set([101_000]));

  // A poll and the sweep would make up for these, but late.
  const { client } = redis.servers[index];
  const count = redis.env.LADDERS_REDIS_CLUSTER === "on" ? "SHARDNUMSUB" : "NUMSUB";
  await expect.poll(async () => (await client.pubsub(count, `ladders:game:{${live.gameId}}:log`))[1]).toBe(1);
  await expect.poll(countBlockedWorkers, { interval: 100 }).toBe(WORKERS);

  const evictions = await sumMetric(processes.game, "ladders_evictions_total");
  await setTable(stack, withClock(200));
  await expect
    .poll(() => sumMetric(processes.game, "ladders_evictions_total"), { interval: 250 })
    .toBe(evictions + 2);

  await live.playRound();
  await live.operator.game.cancelGame({ gameId: live.gameId });
  expect(await watching).toEqual(await live.allEvents());
}

async function countBlockedWorkers(): Promise<number> {
  const lists = await Promise.all(stack.redis.servers.map(({ client }) => client.client("LIST")));
  return lists.join("").match(/flags=b .* cmd=bzpopmin/g)?.length ?? 0;
}

function itSurvivesFailovers(...others: string[]): void {
  it("tell nobody of a write that a failover then loses", async () => {
    const { table, told, kept } = await winAndWithdrawUnreplicated();

    expect(told).toEqual({});
    expect(kept).toEqual({ moves: 1, balanceCents: 500 });
    await table.roll(table.players[0], 2);
    expect(kindOf((await table.allEvents()).at(-1))).toBe("prizesPaid");
    await expect.poll(() => centsAnnouncedFor(table.players[1])).toEqual(new Set([500]));
  });

  it.each(others)("resume payouts, webhooks, notices and timers after a failover: %s", expectToResumeAfter);
}

describe("services behind a Sentinel with a password, and with no URL", () => {
  useStack({ failover: "sentinel", minReplicas: 1, sentinelPassword: "s3ntinel" });
  itSurvivesFailovers("planned");

  it("refuse calls while no replica answers, say why, and count that as an outage", async () => {
    const table = await setTable(stack, withClock(5000));
    const [ann] = table.players;

    stack.redis.stallReplication();
    await expectServing(services(), false);
    await Promise.all([
      expect(ann.game.roll({ gameId: table.gameId }, ONCE)).rejects.toMatchObject(TOO_FEW_REPLICAS),
      expect(ann.game.getGame({ gameId: table.gameId }, ONCE)).rejects.toMatchObject(TOO_FEW_REPLICAS),
      expect(ann.prize.getWallet({}, ONCE)).rejects.toMatchObject(TOO_FEW_REPLICAS),
      sleep(4500),
    ]);
    await heal();

    await table.playRound();
    await table.operator.game.cancelGame({ gameId: table.gameId });
    const kinds = (await table.allEvents()).map(kindOf);
    expect(kinds).toContain("deadlinesExtended");
    expect(kinds).not.toContain("playerEvicted");
    for (const service of services()) {
      await expect.poll(() => service.logText()).toContain("waiting for Redis's replicas");
      expect(service.logText()).not.toMatch(new RegExp(`s3ntinel|${LOSS_WARNING}`));
    }
  });

  it("get no private Redis from `ladders serve`, which passes over a Sentinel that is away", async () => {
    const { env } = stack.redis;
    const away = stack.processes.web[0].address;
    const serve = new LaddersProcess(["serve", "prize", "--port-base", "0"], {
      env: {
        ...env,
        LADDERS_REDIS_SENTINELS: `${away}, ${env.LADDERS_REDIS_SENTINELS}`,
        LADDERS_DATA_DIR: temporaryFolder(),
      },
    });

    await serve.printed(/Try a call/).finally(() => serve.stop());

    expect(await serve.ended).toMatchObject({
      code: 0,
      stdout: expect.not.stringContaining("private Redis"),
    });
  });
});

describe("services on a cluster with replicas", () => {
  useStack({ failover: "cluster" });
  itSurvivesFailovers("planned");

  it("play a solo campaign on through a failover, with new seeds and no code given twice", async () => {
    const [operator, ann] = [await stack.operator(), await stack.newPlayer()];
    const campaignId = "solo";
    const solo = { prizes: [{ id: "latte", kind: proto.PrizeKind.PRIZE_KIND_CODE, cents: 300 }] };
    await operator.campaign.createCampaign({
      campaign: { id: campaignId, budgetCents: 900, grantedEntries: true, solo },
    });
    await operator.campaign.addCodes({ campaignId, prizeId: "latte", codes: ["A", "B"] });
    await operator.campaign.grantEntries({ campaignId, playerId: ann.playerId, count: 3, requestId: "r" });
    const play = async (number) => (await ann.campaign.playSolo({ campaignId, number })).game;

    const first = await play(1);
    const { soloOffer } = await ann.campaign.getCampaign({ campaignId });
    await stack.redis.failOver("planned", { index: await stack.redis.indexOf("{ledger}") });
    await heal();

    const second = await play(2);
    expect(await play(1)).toEqual(first);
    expect([first.code, second.code].sort()).toEqual(["A", "B"]);
    expect(second.diceCommitment).not.toBe(soloOffer.diceCommitment);
    await expect(play(3)).rejects.toMatchObject({ reason: "CAMPAIGN_SPENT" });
  });
});

describe("services at one address that moves", () => {
  useStack({ failover: "address" });
  itSurvivesFailovers("planned", "frozen");

  // A service's health check would find the stall first. These connections learn of it only from their own command.
  it("withhold a write that the primary has, from its writer, a reader and a retry", async () => {
    const [writer, reader, retrier] = await Promise.all([0, 1, 2].map(connectProven));
    const claim = (client) => client.set("claim", "mine", "NX");

    stack.redis.stallReplication();
    const writing = expect(writer.run(claim)).rejects.toMatchObject(TOO_FEW_REPLICAS);
    await expect.poll(() => stack.redis.client.get("claim")).toBe("mine");

    await Promise.all([
      writing,
      expect(reader.run((client) => client.get("claim"))).rejects.toMatchObject(TOO_FEW_REPLICAS),
      expect(retrier.run(claim)).rejects.toMatchObject(TOO_FEW_REPLICAS),
    ]);
  });

  it("can still read and delete on a full Redis", async () => {
    const redis = await connectProven();
    await redis.run((client) => client.set("junk", "value"));
    await stack.redis.client.config("SET", "maxmemory", 1);
    onTestFinished(() => stack.redis.client.config("SET", "maxmemory", 0));

    expect(await redis.run((client) => client.get("junk"))).toBe("value");
    expect(await redis.run((client) => client.unlink("junk"))).toBe(1);
  });

  it("don't take the new primary's replicas as proof of what the old one answered", async () => {
    const redis = await connectProven();

    const writing = redis.run(async (client) => {
      await stack.redis.failOver("stalled", { whileStalled: () => client.set("lost", "value") });
      await expect.poll(() => client.exists("lost")).toBe(0);
    });

    await expect(writing).rejects.toMatchObject({ reason: "UNAVAILABLE" });
  });

  it("warn if they are set to wait for no replica, and then do lose what they told", async () => {
    const noReplicas = { LADDERS_REDIS_MIN_REPLICAS: "0" };
    await Promise.all(services().map((service) => service.restart("SIGKILL", noReplicas)));
    for (const service of services()) await expect.poll(() => service.logText()).toContain(LOSS_WARNING);

    const { told, kept } = await winAndWithdrawUnreplicated();

    expect(told).toMatchObject({
      move: { move: { moveNumber: 2 } },
      repeatedMove: { move: { moveNumber: 2 } },
      event: { done: false },
      game: { game: { seats: [{ moves: 2 }, { moves: 2 }] } },
      withdrawal: { balanceCents: 0 },
      repeatedWithdrawal: { balanceCents: 0 },
      wallet: { balanceCents: 0 },
    });
    expect(kept).toEqual({ moves: 1, balanceCents: 500 });
  });
});

async function connectProven(): Promise<RedisConnection> {
  const redis = new RedisConnection(readRedisSettings(stack.redis.env), createLogger("test", "silent"));
  onTestFinished(() => redis.close());

  await redis.firstAttempt();
  await redis.run((client) => client.ping());
  return redis;
}
