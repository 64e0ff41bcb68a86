import { expect, test } from "vitest";
import { CORRECTION, startPrizes, useRedis, WITHDRAWAL, win } from "../testing/service.js";
import { currencyKeys, KEYS } from "./stored-format.js";

const redis = useRedis();
const withdrawal = { requestId: "r", playerId: "ada", kind: WITHDRAWAL, cents: -400, note: "cheque" };

async function startWithTenDollars() {
  const prizes = await startPrizes(redis);
  await prizes.service.settleGame(win("g", 20, "ada"));
  return prizes;
}

test("a withdrawal is a new entry that names its operator, and leaves the leaderboard alone", async () => {
  const { operator } = await startWithTenDollars();

  expect(await operator.adjustWallet(withdrawal)).toMatchObject({
    balanceCents: 600,
    entry: { ...withdrawal, sequence: 2, balanceCents: 600, operatorId: "olga", gameId: "" },
  });
  expect((await operator.getLeaderboard({})).entries).toMatchObject([{ totalCents: 1000 }]);
});

test("the same request returns the first entry, even once the wallet is too empty for it", async () => {
  const { operator } = await startWithTenDollars();
  const first = await operator.adjustWallet(withdrawal);
  await operator.adjustWallet({ ...withdrawal, requestId: "rest", cents: -600 });

  expect(await operator.adjustWallet(withdrawal)).toEqual(first);
});

test.for([{ cents: -1 }, { playerId: "ben" }, { kind: CORRECTION }, { note: "" }])(
  "a request id can't be used again with %o",
  async (change) => {
    const { operator } = await startWithTenDollars();
    await operator.adjustWallet(withdrawal);

    await expect(operator.adjustWallet({ ...withdrawal, ...change })).rejects.toThrow("REQUEST_ID_REUSED");
  },
);

test("racing withdrawals never take a balance below zero", async () => {
  const { operator } = await startWithTenDollars();

  const outcomes = await Promise.allSettled(
    [..."abcde"].map((requestId) => operator.adjustWallet({ ...withdrawal, requestId })),
  );

  const refusals = outcomes.flatMap(({ reason }) => reason?.message ?? []);
  expect(refusals).toEqual(
    Array(3).fill("INSUFFICIENT_BALANCE: the wallet holds $2 in play money, so $4 can't be withdrawn"),
  );
});

test("a correction may leave a debt, and its id may be that of a game", async () => {
  const { operator } = await startWithTenDollars();

  const correction = { requestId: "g", playerId: "ada", kind: CORRECTION, cents: -1500 };

  expect(await operator.adjustWallet(correction)).toMatchObject({ balanceCents: -500 });
});

test("sums stay exact up to the ledger's limit, where adjustments stop and prizes go on", async () => {
  const { operator, service } = await startWithTenDollars();
  await redis.client.hset(KEYS.totals, "turnover", 2 ** 52 - 1);
  await redis.client.hset(currencyKeys("PLAY").balances, "ada", 2 ** 52 - 2);
  const cent = { playerId: "ada", kind: CORRECTION, cents: 1 };

  expect(await operator.adjustWallet({ ...cent, requestId: "a" })).toMatchObject({
    balanceCents: 2 ** 52 - 1,
  });
  await expect(operator.adjustWallet({ ...cent, requestId: "b" })).rejects.toThrow("count exactly");
  await service.settleGame(win("g2", 20, "ada"));
  expect(await operator.getWallet({ playerId: "ada" })).toMatchObject({ balanceCents: 2 ** 52 + 999 });

  await redis.client.hset(KEYS.totals, "turnover", Number.MAX_SAFE_INTEGER - 999);
  await expect(service.settleGame(win("g3", 20, "ada"))).rejects.toThrow("count exactly");
});

test.for([
  [{ requestId: "" }, "request_id is required"],
  [{ playerId: " " }, "player_id is required"],
  [{ cents: 0 }, "cents must not be 0"],
  [{ cents: 5 }, "cents must be negative for a withdrawal"],
  [{ cents: -100_000_000_001 }, "cents must be from -100000000000 to 100000000000"],
  [{ kind: 1 }, "kind must be WITHDRAWAL or CORRECTION"],
  [{ note: "x".repeat(501) }, "note must have at most 500 characters"],
])("bad adjustment %# is refused by name", async ([change, message]) => {
  const { operator } = await startPrizes(redis);

  await expect(operator.adjustWallet({ ...withdrawal, ...change })).rejects.toHaveProperty(
    "message",
    `INVALID_REQUEST: ${message}`,
  );
});
