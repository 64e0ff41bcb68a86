import { register } from "prom-client";
import { expect, test } from "vitest";
import { startPrizes, useRedis, win } from "../testing/service.js";

const redis = useRedis();

test.for([
  [7, 100_000],
  [8, 75_000],
  [9, 50_000],
  [10, 25_000],
  [11, 10_000],
  [12, 5000],
  [13, 0],
])("a win in %i moves, where 7 is the shortest, has a bumper of %i cents", async ([moves, bumperCents]) => {
  const { service, callAs } = await startPrizes(redis);
  const totalCents = 1000 + bumperCents;

  const { payouts } = await service.settleGame(win("g", moves, "ada"));

  const facts = {
    currency: "PLAY",
    gameId: "g",
    playerId: "ada",
    name: "ADA",
    moves,
    shortestMoves: 7,
    campaignId: "",
    prizeId: "",
    code: "",
  };
  expect(payouts).toEqual([{ ...facts, winnerCents: 1000, bumperCents, totalCents, time: expect.any(Date) }]);
  expect(await (await callAs("ada")).getWallet({})).toEqual({
    currency: "PLAY",
    currencies: ["PLAY"],
    playerId: "ada",
    balanceCents: totalCents,
    wins: 1,
  });
});

test("tied winners are each paid in full", async () => {
  const { service, operator } = await startPrizes(redis);

  await service.settleGame(win("g", 8, "ada", "ben"));

  expect(await operator.getWallet({ playerId: "ada" })).toMatchObject({ balanceCents: 76_000 });
  expect(await operator.getWallet({ playerId: "ben" })).toMatchObject({ balanceCents: 76_000 });
});

test("one player wins 50 games at once, each sent to two replicas, and the balance is the sum", async () => {
  const replicas = [await startPrizes(redis), await startPrizes(redis)];
  const games = Array.from({ length: 50 }, (_, index) => win(`g${index}`, 12, "ada"));

  await Promise.all(games.flatMap((game) => replicas.map(({ service }) => service.settleGame(game))));

  expect(await replicas[0].operator.getWallet({ playerId: "ada" })).toMatchObject({
    balanceCents: 300_000,
    wins: 50,
  });
});

test("the same facts again, winners in any order, return the first payouts and count once in the metric", async () => {
  const { service } = await startPrizes(redis);
  register.resetMetrics();

  const first = await service.settleGame(win("g", 20, "ada", "ben"));
  await redis.client.script("FLUSH");

  expect(await service.settleGame(win("g", 20, "ben", "ada"))).toEqual(first);
  expect(await register.getSingleMetricAsString("ladders_paid_cents_total")).toMatch(
    /{currency="PLAY"} 2000$/,
  );
});

test.for([
  ["another winner", win("g", 9, "ada", "cleo")],
  ["fewer winners", win("g", 9, "ada")],
  ["more winners", win("g", 9, "ada", "ben", "cleo")],
  ["other moves", win("g", 8, "ada", "ben")],
  ["another shortest game", { ...win("g", 9, "ada", "ben"), shortestMoves: 9 }],
  ["another table", { ...win("g", 9, "ada", "ben"), prizeTable: { winnerCents: 1 } }],
])("settling again with %s is a conflict that changes nothing", async ([, other]) => {
  const { service, operator } = await startPrizes(redis);
  await service.settleGame(win("g", 9, "ada", "ben"));

  await expect(service.settleGame(other)).rejects.toMatchObject({ reason: "SETTLEMENT_CONFLICT" });

  expect(await operator.auditLedger({})).toMatchObject({ balanced: true, entryCount: 2, paidCents: 102_000 });
});

test("a game is paid by its own table, and a retry outlives a change of the current one", async () => {
  const before = await startPrizes(redis);
  const after = await startPrizes(redis, { LADDERS_PRIZE_TABLE: '{"winner_cents": 5}' });
  const first = await before.service.settleGame(win("old", 7, "ada"));

  const own = await after.service.settleGame({ ...win("own", 7, "ada"), prizeTable: { bumperCents: [30] } });
  const current = await after.service.settleGame(win("new", 7, "ada"));

  expect(await after.service.settleGame(win("old", 7, "ada"))).toEqual(first);
  expect([own, current].map(({ payouts }) => payouts[0].totalCents)).toEqual([30, 5]);
});

test("the budget is spent once that much has been paid, yet later winners are paid in full", async () => {
  const { service, anybody } = await startPrizes(redis, { LADDERS_PRIZE_BUDGET_CENTS: "2000" });

  await service.settleGame(win("g1", 20, "ada"));
  expect(await anybody.getPrizeTable({})).toMatchObject({ budgetSpent: false });
  await service.settleGame(win("g2", 20, "ada"));
  expect(await anybody.getPrizeTable({})).toMatchObject({ budgetSpent: true });

  expect((await service.settleGame(win("g3", 7, "ada"))).payouts[0].totalCents).toBe(101_000);
});

test.for([
  [win("", 7, "ada"), "game_id is required"],
  [win("g", 6, "ada"), "no game on this board is shorter than 7"],
  [win("g", 7), "winners must list 1 to 5 different players"],
  [win("g", 7, "ada", "ada"), "winners must list 1 to 5 different players"],
  [win("g", 7, ..."abcdef"), "winners must list 1 to 5 different players"],
  [win("g", 7, "a\nb"), "winners[0].player_id must not hold control characters"],
  [{ ...win("g", 7, "ada"), shortestMoves: 0 }, "shortest_moves must be at least 1"],
  [
    { ...win("g", 7, "ada"), prizeTable: { bumperCents: [1, -1] } },
    "prize_table.bumper_cents[1] must be from 0",
  ],
])("bad settlement %# is refused by name, and pays nothing", async ([request, message]) => {
  const { service } = await startPrizes(redis);

  await expect(service.settleGame(request)).rejects.toMatchObject({
    reason: "INVALID_REQUEST",
    detail: expect.stringContaining(message),
  });
  expect(await redis.client.dbsize()).toBe(0);
});
