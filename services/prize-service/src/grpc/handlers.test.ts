import { expect, test } from "vitest";
import { CORRECTION, startPrizes, useRedis, win } from "../testing/service.js";

const redis = useRedis();

async function pagesOf(list, field) {
  const pages = [];
  let pageToken = "";
  do {
    const page = await list({ pageSize: 2, pageToken });
    pages.push(page[field]);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return pages;
}

test.for([
  ["settleGame", ["service"]],
  ["getWallet", ["player", "operator"]],
  ["listPayouts", ["player", "operator"]],
  ["adjustWallet", ["operator"]],
  ["listLedgerEntries", ["operator"]],
  ["auditLedger", ["operator"]],
])("%s is only for %j", async ([method, allowed]) => {
  const { anybody, callAs } = await startPrizes(redis);

  await expect(anybody[method]({})).rejects.toMatchObject({ reason: "TOKEN_MISSING" });
  for (const role of ["player", "operator", "service"]) {
    const { reason } = await (await callAs("ada", role))[method]({}).catch((error) => error);
    expect(reason === "NOT_ALLOWED", role).toBe(!allowed.includes(role));
  }
});

test("a player sees only their own money, and starts with none", async () => {
  const { service, callAs } = await startPrizes(redis);
  const ben = await callAs("ben");
  await service.settleGame(win("g", 7, "ada"));

  await expect(ben.getWallet({ playerId: "ada" })).rejects.toThrow("NOT_ALLOWED");
  await expect(ben.listPayouts({ playerId: "ada" })).rejects.toThrow("NOT_ALLOWED");
  expect(await ben.getWallet({ playerId: "ben" })).toEqual({ playerId: "ben", balanceCents: 0, wins: 0 });
  expect(await ben.listPayouts({})).toEqual({ payouts: [], nextPageToken: "" });
});

test("payouts come newest first in pages, without adjustments", async () => {
  const { service, operator, callAs } = await startPrizes(redis);
  for (const [index, playerId] of ["ada", "ben", "ada", "ada"].entries()) {
    await service.settleGame(win(`g${index}`, 20, playerId));
    await operator.adjustWallet({ requestId: `r${index}`, playerId, kind: CORRECTION, cents: 1 });
  }
  const gameIds = async (caller) =>
    (await pagesOf(caller.listPayouts, "payouts")).map((page) => page.map(({ gameId }) => gameId).join());

  expect(await gameIds(await callAs("ada"))).toEqual(["g3,g2", "g0"]);
  expect(await gameIds(operator)).toEqual(["g3,g2", "g1,g0"]);
  await expect(operator.listPayouts({ pageToken: "-1" })).rejects.toThrow("INVALID_REQUEST: page_token");
});

test("the ledger is read oldest first from any sequence, in pages no larger than the limit", async () => {
  const { service, operator } = await startPrizes(redis, { LADDERS_MAX_PAGE_SIZE: "3" });
  await service.settleGame(win("g", 20, ..."abcde"));
  const after = async (afterSequence) =>
    (await operator.listLedgerEntries({ afterSequence, pageSize: 50 })).entries.map(
      ({ sequence }) => sequence,
    );

  expect([await after(0), await after(3), await after(5), await after(2 ** 32 - 1)]).toEqual([
    [1, 2, 3],
    [4, 5],
    [],
    [],
  ]);
});

test("the leaderboard ranks by money won under each player's last name, whatever their id holds", async () => {
  const { service, anybody } = await startPrizes(redis);
  await service.settleGame(win("g1", 20, "__proto__", "a:{b}"));
  await service.settleGame(win("g2", 7, "ada"));
  await service.settleGame({ ...win("g3", 12), winners: [{ playerId: "a:{b}", name: "李", moves: 12 }] });

  expect(await pagesOf(anybody.getLeaderboard, "entries")).toEqual([
    [
      { rank: 1, playerId: "ada", name: "ADA", totalCents: 101_000, wins: 1 },
      { rank: 2, playerId: "a:{b}", name: "李", totalCents: 7000, wins: 2 },
    ],
    [{ rank: 3, playerId: "__proto__", name: "__PROTO__", totalCents: 1000, wins: 1 }],
  ]);
});
