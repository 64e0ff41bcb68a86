import { createLogger } from "@ladders/service-kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { campaignKeys, KEYS, PREFIX, receiptIdOf } from "../ledger/stored-format.js";
import { connectLikeService, startPrizes, useRedis } from "../testing/service.js";
import { Migration } from "./migration.js";

const redis = useRedis();
const log = createLogger("test", "silent");
const NEVER = new AbortController().signal;

const CAMPAIGN_START = 1000;

const prize = (cents) => ({
  kind: "PAYOUT",
  cents,
  name: "N",
  moves: 7,
  shortestMoves: 7,
  prizeTable: { winnerCents: cents, bumperCents: [] },
});
const play = prize;
const real = (cents) => ({ ...prize(cents), campaignId: "spring" });
const correct = (cents, time) => ({ kind: "CORRECTION", cents, time, operatorId: "olga", note: "" });
const withdraw = (cents) => ({ ...correct(-cents), kind: "WITHDRAWAL" });

/** Stores what the migration reads of a ledger of format 2 with one campaign, and returns its balances. */
async function storeOldLedger(movements) {
  const balances = new Map();
  const transaction = redis.client.multi();
  let sequence = 0;
  let paid = 0;

  for (const { playerId = "ada", time = CAMPAIGN_START, ...movement } of movements) {
    const balance = (balances.get(playerId) ?? 0) + movement.cents;
    if (movement.kind === "WITHDRAWAL" && balance < 0) continue;

    sequence += 1;
    const posting = {
      ...movement,
      playerId,
      [movement.kind === "PAYOUT" ? "gameId" : "requestId"]: `id-${sequence}`,
    };
    balances.set(playerId, balance);
    if (posting.campaignId) paid += posting.cents;
    transaction.xadd(
      KEYS.entries,
      `${sequence}-0`,
      "time",
      time,
      "balance",
      balance,
      "posting",
      JSON.stringify(posting),
    );
    transaction.hset(KEYS.receipts, receiptIdOf(posting), `${sequence} ${sequence}`);
    transaction.hset(`${PREFIX}balances`, playerId, balance);
    if (posting.kind !== "PAYOUT") transaction.zadd(`${PREFIX}adjustments:${playerId}`, sequence, sequence);
  }

  const terms = JSON.stringify({
    startTime: CAMPAIGN_START,
    budgetCents: 1e9,
    prizeTable: prize(1).prizeTable,
  });
  transaction.hset(campaignKeys("spring").campaign, {
    terms,
    firstTerms: terms,
    version: 1,
    budget: 1e9,
    paid,
  });
  await transaction.zadd(KEYS.campaigns, 0, "spring").set(KEYS.format, 2).exec();
  return balances;
}

async function balancesOf(operator, playerId) {
  const wallets = await Promise.all(
    ["USD", "PLAY"].map((currency) => operator.getWallet({ playerId, currency })),
  );
  return wallets.map(({ balanceCents }) => balanceCents);
}

test("each kind of old wallet is divided as its owner and the shop would expect", async () => {
  const cases = {
    "a correction from before the campaign": [
      [play(100), correct(30, CAMPAIGN_START - 1)],
      [0, 130],
    ],
    "goodwill during the campaign": [
      [play(100), correct(30)],
      [30, 100],
    ],
    "a withdrawal within the real money": [
      [real(50), play(100), withdraw(40)],
      [10, 100],
    ],
    "a withdrawal of both, then a prize": [
      [real(50), play(100), withdraw(80), real(40)],
      [40, 70],
    ],
    "a withdrawal before any real prize": [
      [play(100), withdraw(80), real(40)],
      [40, 20],
    ],
    "play money taken out by hand": [
      [real(1000), play(900), correct(-900)],
      [1000, 0],
    ],
    "a real prize taken back": [
      [real(50), play(900), correct(-50)],
      [0, 900],
    ],
    "a debt that play money has covered": [
      [correct(-10), play(100)],
      [0, 90],
    ],
    "a debt that stays": [
      [real(10), play(20), correct(-50)],
      [0, -20],
    ],
  };
  await storeOldLedger(
    Object.entries(cases).flatMap(([playerId, [movements]]) =>
      movements.map((each) => ({ ...each, playerId })),
    ),
  );

  const { operator } = await startPrizes(redis);

  for (const [playerId, [, balances]] of Object.entries(cases)) {
    expect(await balancesOf(operator, playerId), playerId).toEqual(balances);
  }
  expect(await operator.auditLedger({})).toMatchObject({ faults: [] });
});

test("replicas that race and are cut short leave every balance whole, and none newly negative", async () => {
  const movement = fc
    .tuple(
      fc.constantFrom(play, real, withdraw, correct, (cents) => correct(-cents)),
      fc.integer({ min: 1, max: 99 }),
      fc.nat(79),
    )
    .map(([make, cents, player]) => ({ ...make(cents), playerId: `p${player}` }));
  const oldBalances = await storeOldLedger(fc.sample(movement, { seed: 3, numRuns: 1200 }));
  const connection = await connectLikeService(redis);

  let checks = 0;
  const afterTwoSteps = {
    get aborted() {
      return ++checks > 2;
    },
  };
  await new Migration(connection, log).run(afterTwoSteps);
  expect([await redis.client.xlen(KEYS.entries), await redis.client.get(KEYS.format)]).toEqual([500, "2.5"]);

  await Promise.all([1, 2, 3].map(() => new Migration(connection, log).run(NEVER)));

  const { operator } = await startPrizes(redis);
  for (const [playerId, oldBalance] of oldBalances) {
    const [realCents, playCents] = await balancesOf(operator, playerId);
    expect(realCents + playCents).toBe(oldBalance);
    expect(Math.min(realCents, playCents)).toBeGreaterThanOrEqual(Math.min(oldBalance, 0));
  }
  expect(await operator.auditLedger({})).toMatchObject({ faults: [] });

  const keys = await redis.client.keys("*");
  expect(keys.filter((key) => /}:(migration|adjustments|balances)/.test(key))).toEqual([]);
});

test("a fresh install has nothing to migrate, and stores nothing", async () => {
  await new Migration(await connectLikeService(redis), log).run(NEVER);

  expect(await redis.client.keys("*")).toEqual([]);
});

test("an erasure that was under way ends in the new format", async () => {
  await storeOldLedger([real(10), play(20)]);
  const [[id, fields]] = await redis.client.xrange(KEYS.entries, "-", "+");
  await redis.client
    .multi()
    .xadd(`${PREFIX}erasure:copy`, id, ...fields)
    .zadd(`${PREFIX}erasure:under-way`, 1, 1, 2, 2)
    .sadd(KEYS.erased, "ada")
    .exec();

  const { operator } = await startPrizes(redis);

  expect(await redis.client.keys("*erasure:*")).toEqual([]);
  expect((await operator.listLedgerEntries({})).entries).toMatchObject([
    { currency: "USD", name: "Erased player" },
    { currency: "PLAY", name: "Erased player" },
  ]);
  expect(await operator.auditLedger({})).toMatchObject({ faults: [] });
});

test("an entry that can't be read is kept for the audit, and doesn't hold up the rest", async () => {
  await storeOldLedger([real(10)]);
  await redis.client.xadd(KEYS.entries, "2-0", "a", "b");

  const { operator } = await startPrizes(redis);

  expect(await balancesOf(operator, "ada")).toEqual([10, 0]);
  expect((await operator.auditLedger({})).faults).toContain("Entry 2 can't be read.");
});
