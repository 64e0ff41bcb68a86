import { expect, test } from "vitest";
import { CORRECTION, startPrizes, useRedis, WITHDRAWAL, win } from "../testing/service.js";
import { currencyKeys, KEYS } from "./stored-format.js";

const redis = useRedis();
const PLAY = currencyKeys("PLAY");

async function startWithBooks() {
  const prizes = await startPrizes(redis);
  await prizes.service.settleGame(win("g1", 20, "ada", "ben"));
  await prizes.operator.adjustWallet({ requestId: "w", playerId: "ada", kind: WITHDRAWAL, cents: -300 });
  await prizes.operator.adjustWallet({ requestId: "c", playerId: "cleo", kind: CORRECTION, cents: 50 });
  return prizes;
}

async function rewriteEntries(from, to) {
  const entries = await redis.client.xrange(KEYS.entries, "-", "+");
  await redis.client.del(KEYS.entries);
  for (const [id, fields] of entries) {
    await redis.client.xadd(KEYS.entries, id, ...fields.map((field) => field.replace(from, to)));
  }
}

test("an empty ledger balances", async () => {
  const { operator } = await startPrizes(redis);

  expect(await operator.auditLedger({})).toMatchObject({ balanced: true, entryCount: 0, withdrawnCents: 0 });
});

test("the audit gives the totals of honest books", async () => {
  const { operator } = await startWithBooks();

  const totals = {
    currency: "PLAY",
    walletCount: 3,
    paidCents: 2000,
    withdrawnCents: 300,
    correctedCents: 50,
    balanceCents: 1750,
  };
  expect(await operator.auditLedger({})).toEqual({
    ...totals,
    totals: [totals],
    balanced: true,
    entryCount: 4,
    faults: [],
    heldGameIds: [],
  });
});

test.for(
  [
    [
      (db) => db.hincrby(PLAY.balances, "ada", 1),
      'The PLAY balance of "ada" is 701, but the entries give 700.',
    ],
    [(db) => db.hset(PLAY.balances, "eve", 9), 'The PLAY balance of "eve" is 9, but the entries give 0.'],
    [(db) => db.hdel(PLAY.balances, "ben"), 'The PLAY wallet of "ben" is missing.'],
    [(db) => db.hset(PLAY.wins, "ben", 2), 'The number of PLAY wins of "ben" is 2, but the entries give 1.'],
    [
      (db) => db.zadd(PLAY.winnings, 5, "ben"),
      'The PLAY leaderboard total of "ben" is 5, but the entries give 1000.',
    ],
    [
      (db) => db.zadd(PLAY.winnings, 5, "eve"),
      "The length of the PLAY leaderboard is 3, but the entries give 2.",
    ],
    [
      (db) => db.hset(KEYS.totals, "PLAY PAYOUT", 0),
      "The PLAY payout total is 0, but the entries give 2000.",
    ],
    [(db) => db.hdel(KEYS.receipts, "game:g1"), 'Entry 1 is not on the receipt for "game:g1".'],
    [(db) => db.xdel(KEYS.entries, "2-0", "3-0"), "Entries 2 to 3 are missing."],
    [(db) => db.xdel(KEYS.entries, "4-0"), "The entries total is 4, but the entries give 3."],
    [(db) => db.xadd(KEYS.entries, "5-0", "a", "b"), "Entry 5 can't be read."],
    [(db) => db.xadd(KEYS.entries, "4-1", "a", "b"), "Entry 4 is there twice."],
    [
      () => rewriteEntries('"cents":-300', '"cents":-3'),
      "Entry 3 shows a balance of 700 cents, but the sum is 997.",
    ],
    [() => rewriteEntries('"cents":-300', '"cents":-3000'), "Entry 3 withdraws more than the balance."],
    [
      () => rewriteEntries('"moves":20', '"moves":7'),
      "Entry 1 pays 1000 cents, which is not the prize for 7 moves.",
    ],
  ].map(([tamper, fault]) => [fault, tamper]),
)("the audit catches tampering: %s", async ([fault, tamper]) => {
  const { operator } = await startWithBooks();

  await tamper(redis.client);

  expect(await operator.auditLedger({})).toMatchObject({
    balanced: false,
    faults: expect.arrayContaining([fault]),
  });
});

test("audits over several pages raise no false alarm while games are settled", async () => {
  const { service, operator } = await startPrizes(redis);
  const settle = (game) =>
    service.settleGame(win(`g${game}`, 20, "ada", ...[..."abcd"].map((seat) => seat + game)));
  await Promise.all(Array.from({ length: 150 }, (_, game) => settle(game)));

  let games = 150;
  let isAuditing = true;
  const settlers = [1, 2, 3].map(async () => {
    while (isAuditing) await settle(games++);
  });
  const audits = [
    await operator.auditLedger({}),
    await operator.auditLedger({}),
    await operator.auditLedger({}),
  ];
  isAuditing = false;
  await Promise.all(settlers);

  expect(audits.flatMap(({ faults }) => faults)).toEqual([]);
  expect(audits[2].entryCount).toBeGreaterThan(750);
  expect(await operator.auditLedger({})).toMatchObject({
    walletCount: games * 4 + 1,
    paidCents: games * 5000,
  });
});
