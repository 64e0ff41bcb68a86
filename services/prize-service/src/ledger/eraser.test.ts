import { ERASED_NAME } from "@ladders/rules";
import { beforeAll, expect, test } from "vitest";
import { startPrizes, useRedis, WITHDRAWAL, win } from "../testing/service.js";
import { KEYS } from "./stored-format.js";

const redis = useRedis();

// So that a dump shows text as it is.
beforeAll(async () => {
  await redis.client.config("SET", "rdbcompression", "no");
});

const TABLE = { winnerCents: 1000, bumperCents: [] };

/** The keys whose stored bytes hold the text. */
async function keysWith(text) {
  const keys = await redis.client.keys("*");
  const dumps = await Promise.all(keys.map((key) => redis.client.dumpBuffer(key)));
  return keys.filter((key, index) => key.includes(text) || dumps[index].includes(text)).sort();
}

test("the name is in no key afterwards, and all else stays", async () => {
  const { service, operator } = await startPrizes(redis);
  const winners = [{ playerId: "ada", name: 'Lovelace \\","name":"李\\', moves: 20 }];
  await service.settleGame({ ...win('"name":"g"', 20), winners, prizeTable: TABLE });
  await service.settleGame(win("g2", 7, "ada", "ben"));
  await operator.adjustWallet({ requestId: "r", playerId: "ada", kind: WITHDRAWAL, cents: -400 });
  const readBooks = () => Promise.all([operator.getWallet({ playerId: "ada" }), operator.auditLedger({})]);
  const [books, { entries }] = [await readBooks(), await operator.listLedgerEntries({})];
  expect([await keysWith("Lovelace"), await keysWith("ADA")]).toEqual([[KEYS.formerNames], [KEYS.names]]);

  expect(await operator.eraseName({ playerId: "ada" })).toEqual({ entryCount: 2 });

  expect([await keysWith("Lovelace"), await keysWith("ADA")]).toEqual([[], []]);
  expect((await operator.listLedgerEntries({})).entries).toEqual(
    entries.map((entry, index) => (index < 2 ? { ...entry, name: ERASED_NAME } : entry)),
  );
  expect(await readBooks()).toEqual(books);
  expect((await operator.getLeaderboard({})).entries).toMatchObject([{ rank: 1, name: "BEN" }]);
  expect(await operator.eraseName({ playerId: "ada" })).toEqual({ entryCount: 0 });
});

test("a later prize is paid without the name and doesn't rank, even if it is the first", async () => {
  const { service, operator } = await startPrizes(redis);
  await operator.eraseName({ playerId: "ada" });
  await operator.eraseName({ playerId: "never-won" });

  const { payouts } = await service.settleGame(win("g", 20, "ada", "ben"));

  expect(payouts.map(({ name }) => name)).toEqual([ERASED_NAME, "BEN"]);
  expect(await keysWith("ADA")).toEqual([]);
  expect(await operator.getWallet({ playerId: "ada" })).toMatchObject({ balanceCents: 1000, wins: 1 });
  expect((await operator.getLeaderboard({})).entries).toMatchObject([{ playerId: "ben" }]);
  expect(await operator.auditLedger({})).toMatchObject({ balanced: true });
});

test("settling again is no conflict when only one side has lost the name", async () => {
  const { service, operator } = await startPrizes(redis);
  const settleAs = (name, moves = 20) =>
    service.settleGame({ ...win("g", 20), winners: [{ playerId: "ada", name, moves }] });
  await settleAs("Ada");

  expect((await settleAs(ERASED_NAME)).payouts).toHaveLength(1);
  await expect(settleAs("Eve")).rejects.toThrow("SETTLEMENT_CONFLICT");
  await operator.eraseName({ playerId: "ada" });
  expect((await settleAs("Ada")).payouts).toMatchObject([{ name: ERASED_NAME }]);
  await expect(settleAs("Ada", 19)).rejects.toThrow("SETTLEMENT_CONFLICT");
});

test("each prize keeps the name under which it was won, until all are erased", async () => {
  const { service, operator } = await startPrizes(redis);
  const names = ["Ada", "Ada", "7 Countess", "Ada", "Lovelace"];
  for (const [index, name] of names.entries()) {
    await service.settleGame({ ...win(`g${index}`, 20), winners: [{ playerId: "ada", name, moves: 20 }] });
  }
  const listNames = async () => (await operator.listLedgerEntries({})).entries.map(({ name }) => name);
  expect(await listNames()).toEqual(names);

  await operator.eraseName({ playerId: "ada" });

  expect(await listNames()).toEqual(names.map(() => ERASED_NAME));
  expect([await keysWith("Countess"), await keysWith("Lovelace")]).toEqual([[], []]);
});

test("erasures, payouts and audits race on two replicas", async () => {
  const replicas = [await startPrizes(redis), await startPrizes(redis)];

  async function race(playerId, index) {
    const { service, operator } = replicas[index % 2];
    const payAndAudit = async () => {
      for (const game of "123") await service.settleGame(win(`${playerId}-${game}`, 20, playerId, "z"));
      expect(await operator.auditLedger({})).toMatchObject({ faults: [] });
    };
    await Promise.all([payAndAudit(), operator.eraseName({ playerId })]);
  }
  await Promise.all(["lovelace", "babbage", "v", "w"].map(race));

  const { operator } = replicas[0];
  expect(await operator.auditLedger({})).toMatchObject({ balanced: true, entryCount: 24 });
  expect((await operator.getLeaderboard({})).entries).toMatchObject([{ name: "Z" }]);
  expect([await keysWith("LOVELACE"), await keysWith("BABBAGE")]).toEqual([[], []]);
});
