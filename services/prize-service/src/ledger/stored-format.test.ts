import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { appendUnindexed, startPrizes, useRedis, WITHDRAWAL, win } from "../testing/service.js";
import { adjustmentsKey, KEYS } from "./stored-format.js";

const redis = useRedis();

// The commands that rebuild a ledger as release 1.0 stored it. Every later release must open it.
const FORMAT_1 = JSON.parse(
  readFileSync(new URL("../../fixtures/ledger-format-1.json", import.meta.url), "utf8"),
);

test("a ledger of the first release opens, keeps its receipts and goes on", async () => {
  for (const command of FORMAT_1) await redis.client.call(...command);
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
  for (const command of FORMAT_1) await redis.client.call(...command);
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

test("a ledger of a later format is neither read nor written", async () => {
  const { service, operator } = await startPrizes(redis);
  await redis.client.mset(KEYS.format, "3", KEYS.balances, "of another type");
  const refusal = "the ledger is stored in format 3, but this release knows none after 2";

  await expect(service.settleGame(win("g", 7, "ada"), { retry: false })).rejects.toThrow(refusal);
  await expect(operator.getWallet({}, { retry: false })).rejects.toThrow(refusal);
  expect(await redis.client.dbsize()).toBe(2);
});
