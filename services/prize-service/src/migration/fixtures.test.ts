import { readFileSync } from "node:fs";
import { ERASED_NAME } from "@ladders/rules";
import { expect, test } from "vitest";
import { campaignKeys, KEYS, WEBHOOK_KEYS } from "../ledger/stored-format.js";
import { startReceiver } from "../testing/receiver.js";
import { startPrizes, useRedis, WITHDRAWAL, win } from "../testing/service.js";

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

test("with no campaign all is play money, and a wallet's lines include the first release's adjustments", async () => {
  await loadFixture(1);
  const { operator } = await startPrizes(redis);

  expect((await operator.listWalletEntries({ playerId: "ben" })).entries).toMatchObject([
    { sequence: 5, currency: "PLAY", cents: 250, balanceCents: 76_250 },
    { sequence: 2, currency: "PLAY", cents: 76_000, time: new Date(1_798_171_539_826) },
  ]);
  expect(await redis.client.get(KEYS.format)).toBe("3");
});

test("a withdrawal from a mixed wallet takes the real money first, and the webhook hears nothing of the rest", async () => {
  await loadFixture(2);
  const receiver = await startReceiver();
  await redis.client.zadd(WEBHOOK_KEYS.due.retry, 0, 3);
  const { operator, clientAs } = await startPrizes(redis, receiver.env);
  const { webhook } = await clientAs("olga", "operator");

  expect(await operator.getWallet({ playerId: "ada" })).toMatchObject({
    currency: "USD",
    balanceCents: 0,
    wins: 1,
  });
  expect(await operator.getWallet({ playerId: "ada", currency: "PLAY" })).toMatchObject({
    balanceCents: 27_000,
  });
  expect((await operator.listLedgerEntries({ afterSequence: 2 })).entries).toMatchObject([
    { sequence: 3, currency: "USD", cents: 1000, balanceCents: 1000 },
    { sequence: 4, currency: "USD", cents: -50_000, requestId: "cheque-1" },
    { sequence: 5, currency: "PLAY", cents: -49_000 },
    { sequence: 6, currency: "USD", cents: 49_000, balanceCents: 0 },
  ]);

  await expect.poll(async () => (await webhook.listDeliveries({})).pendingCount).toBe(0);
  expect(receiver.sequences()).toEqual([3]);
});

test("a stored campaign pays dollars, keeps its unlimited days, and can be created again with its first terms", async () => {
  await loadFixture(2);
  const { campaign } = campaignKeys("spring");
  const { firstTerms, terms } = await redis.client.hgetall(campaign);
  const withNoLimit = (json) => json.replace('"entriesPerPlayer":2', '"entriesPerPlayer":0');
  await redis.client.hset(campaign, "terms", withNoLimit(terms), "firstTerms", withNoLimit(firstTerms));
  const admin = await (await startPrizes(redis)).clientAs("olga", "operator");

  const stored = { currency: "USD", entriesPerDay: 0, unlimitedEntries: true };
  const again = { id: "spring", ...JSON.parse(withNoLimit(firstTerms)) };
  expect((await admin.campaign.createCampaign({ campaign: again })).campaign).toMatchObject(stored);
  expect(
    (await admin.campaign.updateCampaign({ campaign: { id: "spring", title: "New" } })).campaign,
  ).toMatchObject(stored);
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
  expect((await admin.webhook.listDeliveries({ pageSize: 1 })).deliveries).toMatchObject([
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
  expect((await operator.getLeaderboard({ currency: "PLAY" })).entries).toMatchObject([
    { name: "ADA", totalCents: 76_000 },
  ]);
  expect(await operator.auditLedger({})).toMatchObject({ balanced: true, entryCount: 8, heldGameIds: [] });

  // For a machine whose date is before the fixture's.
  await redis.client.zadd(WEBHOOK_KEYS.due.retry, "XX", "LT", Date.now(), 3);
  const receiver = await startReceiver();
  await startPrizes(redis, receiver.env);
  await expect.poll(receiver.sequences).toEqual([3, 7]);
});

test("a ledger of a later format is neither read nor written", async () => {
  const { service, operator } = await startPrizes(redis);
  await redis.client.mset(KEYS.format, "4", KEYS.totals, "of another type");
  const refusal = "the ledger is stored in format 4, but this release knows none after 3";

  await expect(service.settleGame(win("g", 7, "ada"), { retry: false })).rejects.toThrow(refusal);
  await expect(operator.getWallet({}, { retry: false })).rejects.toThrow(refusal);
  expect(await redis.client.dbsize()).toBe(2);
});
