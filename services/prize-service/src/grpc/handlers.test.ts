import { expect, test } from "vitest";
import { CORRECTION, startPrizes, useRedis, WITHDRAWAL, win } from "../testing/service.js";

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
  ["listWalletEntries", ["player", "operator"]],
  ["eraseName", ["operator"]],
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
  expect(await ben.getWallet({ playerId: "ben" })).toEqual({
    playerId: "ben",
    currency: "PLAY",
    currencies: [],
    balanceCents: 0,
    wins: 0,
  });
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

test("a wallet's lines come newest first in pages, add up to its balance, and keep the operator's words from the player", async () => {
  const { service, operator, callAs } = await startPrizes(redis);
  const adjust = (requestId, playerId, kind, cents) =>
    operator.adjustWallet({ requestId, playerId, kind, cents, note: "a suspect" });
  await service.settleGame(win("g1", 20, "ada", "ben"));
  await adjust("r1", "ada", WITHDRAWAL, -400);
  await adjust("r2", "ben", WITHDRAWAL, -1);
  await adjust("r3", "ada", CORRECTION, 5);
  await adjust("r4", "ada", CORRECTION, -7);
  await service.settleGame(win("g2", 20, "ada"));
  const ada = await callAs("ada");

  const pages = await pagesOf(ada.listWalletEntries, "entries");

  expect(pages.map((page) => page.map(({ cents }) => cents))).toEqual([[1000, -7], [5, -400], [1000]]);
  expect([pages[0][0].balanceCents, (await ada.getWallet({})).balanceCents]).toEqual([1598, 1598]);
  expect(pages[0][1]).toMatchObject({ kind: CORRECTION, requestId: "", operatorId: "", note: "" });
  expect((await operator.listWalletEntries({ playerId: "ben" })).entries).toMatchObject([
    { requestId: "r2", operatorId: "olga", note: "a suspect" },
    { gameId: "g1" },
  ]);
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

test("equal totals share a rank, wherever the pages are cut", async () => {
  const { service, anybody } = await startPrizes(redis);
  await service.settleGame(win("g1", 7, "ada", "ben"));
  await service.settleGame(win("g2", 8, "cleo"));
  await service.settleGame(win("g3", 9, "dev", "eve", "finn", "gus"));
  await service.settleGame(win("g4", 20, "hal"));

  for (const pageSize of [1, 2, 3, 8]) {
    const ranks = [];
    let pageToken = "";
    do {
      const page = await anybody.getLeaderboard({ pageSize, pageToken });
      ranks.push(...page.entries.map(({ rank }) => rank));
      pageToken = page.nextPageToken;
    } while (pageToken);

    expect(ranks).toEqual([1, 1, 3, 4, 4, 4, 4, 8]);
  }
});

test("a bot is never paid, whoever asks", async () => {
  const { service, anybody } = await startPrizes(redis);

  await expect(service.settleGame(win("g1", 7, "ada", "house-bot:1"))).rejects.toThrow(
    "INVALID_REQUEST: winners[1].player_id is a bot's",
  );
  expect((await anybody.getLeaderboard({})).entries).toEqual([]);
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
