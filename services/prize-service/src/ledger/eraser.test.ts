import { ERASED_NAME } from "@ladders/rules";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { connectLikeService, startPrizes, useRedis, WITHDRAWAL, win } from "../testing/service.js";
import { Eraser } from "./eraser.js";
import { Ledger } from "./ledger.js";
import { ERASURE_KEYS, KEYS } from "./stored-format.js";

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

/** A ledger of several pages, that begins with the wins of Lovelace and Babbage. */
async function fillLedger() {
  const connection = await connectLikeService(redis);
  const ledger = new Ledger(connection, { hasWebhook: false });
  await ledger.settle(win("first", 20, "lovelace"), TABLE);
  await ledger.settle(win("second", 20, "babbage"), TABLE);
  await Promise.all(
    Array.from({ length: 160 }, (_, game) => ledger.settle(win(`g${game}`, 20, ..."vwxyz"), TABLE)),
  );
  return { ledger, eraser: new Eraser(connection) };
}

/** Begins an erasure, and drops it after some pages, as a crash would. */
async function beginErasure(eraser, playerId, pageCount) {
  let checks = 0;
  await expect(eraser.erase(playerId, () => checks++ === pageCount)).rejects.toThrow("the erasure goes on");
}

test("the name is in no key afterwards, and all else stays", async () => {
  const { service, operator } = await startPrizes(redis);
  const winners = [{ playerId: "ada", name: 'Lovelace \\","name":"李\\', moves: 20 }];
  await service.settleGame({ ...win('"name":"g"', 20), winners, prizeTable: TABLE });
  await service.settleGame(win("g2", 7, "ada", "ben"));
  await operator.adjustWallet({ requestId: "r", playerId: "ada", kind: WITHDRAWAL, cents: -400 });
  const readBooks = () => Promise.all([operator.getWallet({ playerId: "ada" }), operator.auditLedger({})]);
  const [books, { entries }] = [await readBooks(), await operator.listLedgerEntries({})];
  expect([await keysWith("Lovelace"), await keysWith("ADA")]).toEqual([
    [KEYS.entries],
    [KEYS.entries, KEYS.names],
  ]);

  expect(await operator.eraseName({ playerId: "ada" })).toEqual({ entryCount: 2 });

  expect([await keysWith("Lovelace"), await keysWith("ADA"), await keysWith("erasure:")]).toEqual([
    [],
    [],
    [],
  ]);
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

test("an erasure that comes when its entries have been copied already gets a copy of its own", async () => {
  const { eraser } = await fillLedger();
  await beginErasure(eraser, "lovelace", 1);
  expect(await keysWith("BABBAGE")).toContain(ERASURE_KEYS.copy);

  await eraser.erase("babbage", () => false);

  expect([await keysWith("LOVELACE"), await keysWith("BABBAGE"), await keysWith("erasure:")]).toEqual([
    [],
    [],
    [],
  ]);
});

test.for([0, 2])(
  "an erasure that is dropped after %i pages is finished unasked, with what was appended since",
  async (pageCount) => {
    const { ledger, eraser } = await fillLedger();
    await beginErasure(eraser, "lovelace", pageCount);
    await ledger.settle(win("late", 20, "lovelace", "v"), TABLE);

    const { operator } = await startPrizes(redis);

    await expect.poll(() => redis.client.keys("*erasure:*")).toEqual([]);
    expect(await keysWith("LOVELACE")).toEqual([]);
    expect(await operator.auditLedger({})).toMatchObject({ balanced: true, entryCount: 804 });
  },
);

test("erasures, payouts and audits race on two replicas", async () => {
  await fillLedger();
  const replicas = [await startPrizes(redis), await startPrizes(redis)];

  async function race(playerId, index) {
    const { service, operator } = replicas[index % 2];
    const payAndAudit = async () => {
      for (const game of "123") await service.settleGame(win(`${playerId}-${game}`, 20, playerId, "z"));
      expect(await operator.auditLedger({})).toMatchObject({ faults: [] });
    };
    const erase = async () => {
      await operator.eraseName({ playerId });
      expect((await redis.client.dumpBuffer(KEYS.entries)).includes(`"${playerId.toUpperCase()}"`)).toBe(
        false,
      );
    };
    await Promise.all([payAndAudit(), erase()]);
  }
  await Promise.all(["lovelace", "babbage", "v", "w"].map(race));

  const { operator } = replicas[0];
  expect(await operator.auditLedger({})).toMatchObject({ balanced: true, entryCount: 826 });
  expect((await operator.getLeaderboard({})).entries.map(({ name }) => name).sort()).toEqual([..."XYZ"]);
  expect(await redis.client.keys("*erasure:*")).toEqual([]);
});

test("a copy for which Redis has no room is dropped, and made again later", async () => {
  const { ledger, eraser } = await fillLedger();
  await beginErasure(eraser, "lovelace", 1);
  const setMaxMemory = (bytes) => redis.client.config("SET", "maxmemory", bytes);
  onTestFinished(() => setMaxMemory(0));

  await setMaxMemory(1);
  await expect(eraser.erase("lovelace", () => false)).rejects.toThrow("OOM");
  await expect(eraser.finish(new AbortController().signal)).rejects.toThrow("OOM");
  expect(await redis.client.exists(ERASURE_KEYS.copy)).toBe(0);
  await setMaxMemory(0);
  await eraser.erase("lovelace", () => false);

  expect(await keysWith("LOVELACE")).toEqual([]);
  expect(await ledger.audit(() => false)).toMatchObject({ balanced: true, entryCount: 802 });
});
