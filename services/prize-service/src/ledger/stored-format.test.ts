import { readFileSync } from "node:fs";
import { ERASED_NAME } from "@ladders/rules";
import { expect, test } from "vitest";
import { startReceiver } from "../testing/receiver.js";
import { appendUnindexed, startPrizes, useRedis, WITHDRAWAL, win } from "../testing/service.js";
import { adjustmentsKey, KEYS, WEBHOOK_KEYS } from "./stored-format.js";

const redis = useRedis();

/** Rebuilds a ledger as a release stored it. Every later release must open it. */
async function loadFixture(format) {
  const file = new URL(`../../fixtures/ledger-format-${format}.json`, import.meta.url);
  for (const command of JSON.parse(readFileSync(file, "utf8"))) await redis.client.call(...command);
}

test("a ledger of the first release opens, keeps its receipts and goes on", async () => {
  await loadFixture(1);
  const { service, operator } = await startPrizes(redis);
  const cheque = {
    requestId: "cheque-1",
    playerId: "ada",
    kind: WITHDRAWAL,
    cents: -50_000,
    note: "By post",
  };

  const again = await service.settleGame(win("g1", 8, "ben", "ada"));
  const withdrawal = await operator.adjustWallet(cheque);
  await service.settleGame(win("g3", 20, "ada"));

  expect(again.payouts.map(({ totalCents }) => totalCents)).toEqual([76_000, 76_000]);
  expect(withdrawal.entry).toMatchObject({ sequence: 4, operatorId: "olga" });
  expect(await operator.getWallet({ playerId: "ada" })).toMatchObject({ balanceCents: 28_000, wins: 3 });
  expect((await operator.listPayouts({ playerId: "ada" })).payouts.map(({ gameId }) => gameId)).toEqual([
    "g3",
    "g2",
    "g1",
  ]);
  expect((await operator.getLeaderboard({})).entries.map(({ name }) => name)).toEqual(["ADA", "BEN"]);
  expect(await operator.auditLedger({})).toMatchObject({
    balanced: true,
    entryCount: 6,
    correctedCents: 250,
  });
});

test("a wallet's lines include what the first release stored, or appends alongside, and the format stays", async () => {
  await loadFixture(1);
  const { operator } = await startPrizes(redis);
  const correction = { playerId: "ada", kind: "CORRECTION", cents: 1, operatorId: "olga", note: "" };
  const newest = async (pageSize) =>
    (await operator.listWalletEntries({ playerId: "ada", pageSize })).entries.map(({ sequence }) => sequence);
  expect(await newest(10)).toEqual([4, 3, 1]);

  const postings = Array.from({ length: 1200 }, (_, index) => ({ ...correction, requestId: `old-${index}` }));
  await appendUnindexed(
    redis,
    postings.map((posting) => ({ posting, time: 0 })),
  );
  await operator.adjustWallet({ requestId: "new", playerId: "ada", kind: WITHDRAWAL, cents: -1 });

  expect(await Promise.all([newest(2), newest(3)])).toEqual([
    [1206, 1205],
    [1206, 1205, 1204],
  ]);
  expect(await redis.client.zcard(adjustmentsKey("ada"))).toBe(1202);
  expect(await redis.client.mget(KEYS.format, KEYS.adjustmentsIndexed)).toEqual(["1", "1206"]);
});

test("a ledger of format 2 opens, and goes on with its campaign, its erasure and its webhook", async () => {
  await loadFixture(2);
  const { service, operator, clientAs } = await startPrizes(redis);
  const admin = await clientAs("olga", "operator");
  const campaignId = "spring";

  expect(await operator.auditLedger({})).toMatchObject({ balanced: true, heldGameIds: ["g3"] });
  expect((await admin.campaign.getCampaign({ campaignId })).campaign).toMatchObject({
    title: "Spring",
    budgetCents: 5000,
    timeZone: "Europe/London",
  });
  expect((await admin.webhook.listDeliveries({})).deliveries).toMatchObject([
    { entry: { sequence: 3, campaignId }, attempts: 1, failed: false },
  ]);

  const prizeTable = { winnerCents: 100, bumperCents: [900] };
  await service.settleGame({ ...win("g3", 8, "ben"), campaignId, prizeTable, playerIds: ["ada", "ben"] });
  const { payouts } = await service.settleGame(win("g4", 20, "eve"));

  expect(await admin.campaign.getCampaignReport({ campaignId })).toMatchObject({
    paidCents: 1100,
    games: 2,
    entries: 4,
    players: 2,
  });
  expect(payouts).toMatchObject([{ name: ERASED_NAME }]);
  expect((await operator.getLeaderboard({})).entries.map(({ name }) => name)).toEqual(["ADA", "BEN"]);
  expect((await operator.listWalletEntries({ playerId: "ada" })).entries.map(({ cents }) => cents)).toEqual([
    -50_000, 1000, 76_000,
  ]);
  expect(await operator.auditLedger({})).toMatchObject({ balanced: true, entryCount: 6, heldGameIds: [] });

  // For a machine whose date is before the fixture's.
  await redis.client.zadd(WEBHOOK_KEYS.due.retry, "XX", "LT", Date.now(), 3);
  const receiver = await startReceiver();
  await startPrizes(redis, receiver.env);
  await expect.poll(receiver.sequences).toEqual([3, 5, 6]);
});

test("a ledger of a later format is neither read nor written", async () => {
  const { service, operator } = await startPrizes(redis);
  await redis.client.mset(KEYS.format, "3", KEYS.balances, "of another type");
  const refusal = "the ledger is stored in format 3, but this release knows none after 2";

  await expect(service.settleGame(win("g", 7, "ada"), { retry: false })).rejects.toThrow(refusal);
  await expect(operator.getWallet({}, { retry: false })).rejects.toThrow(refusal);
  expect(await redis.client.dbsize()).toBe(2);
});
