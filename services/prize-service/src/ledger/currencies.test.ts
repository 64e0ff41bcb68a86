import { expect, test } from "vitest";
import { startReceiver } from "../testing/receiver.js";
import { CORRECTION, startPrizes, useRedis, WITHDRAWAL, win } from "../testing/service.js";

const redis = useRedis();

const prizeTable = { winnerCents: 500, bumperCents: [] };

/** Ada wins $10 of play money, and then the first campaign is created, in euros. */
async function startWithEuros(settings) {
  const prizes = await startPrizes(redis, settings);
  const admin = await prizes.clientAs("olga", "operator");
  const create = (id, currency) =>
    admin.campaign.createCampaign({ campaign: { id, currency, prizeTable, budgetCents: 2000 } });

  await prizes.service.settleGame(win("play", 20, "ada"));
  await create("spring", "EUR");
  await create("autumn", "JPY");

  const winIn = (campaignId, gameId, ...playerIds) =>
    prizes.service.settleGame({ ...win(gameId, 20, ...playerIds), campaignId, prizeTable });
  return { ...prizes, admin, winIn };
}

test("wallets, leaderboards and totals are kept for each currency, and the first campaign's is the default", async () => {
  const { operator, winIn } = await startWithEuros();
  await winIn("spring", "g1", "ada", "ben");
  await winIn("autumn", "g2", "ben");

  expect(await operator.getWallet({ playerId: "ada" })).toEqual({
    playerId: "ada",
    currency: "EUR",
    balanceCents: 500,
    wins: 1,
    currencies: ["EUR", "PLAY"],
  });
  expect((await operator.listWalletEntries({ playerId: "ada", currency: "PLAY" })).entries).toMatchObject([
    { currency: "PLAY", balanceCents: 1000 },
  ]);
  expect((await operator.listPayouts({})).payouts.map(({ currency }) => currency)).toEqual([
    "JPY",
    "EUR",
    "EUR",
    "PLAY",
  ]);
  expect(await operator.getLeaderboard({ currency: "JPY" })).toMatchObject({
    currency: "JPY",
    entries: [{ playerId: "ben", totalCents: 500, wins: 1 }],
  });
  expect(await operator.auditLedger({})).toMatchObject({
    faults: [],
    currency: "EUR",
    paidCents: 1000,
    totals: [
      { currency: "EUR", walletCount: 2 },
      { currency: "JPY", paidCents: 500 },
      { currency: "PLAY", paidCents: 1000 },
    ],
  });
  await expect(operator.getWallet({ currency: "euros" })).rejects.toMatchObject({
    metadata: { field: "currency" },
  });
});

test("play money can't be withdrawn as real money", async () => {
  const { operator } = await startWithEuros();

  await expect(
    operator.adjustWallet({ requestId: "w", playerId: "ada", kind: WITHDRAWAL, cents: -100 }),
  ).rejects.toThrow("the wallet holds €0, so €1 can't be withdrawn");
});

test("a retry that names no currency finds its entry after the default has changed", async () => {
  const request = { requestId: "c", playerId: "ben", kind: CORRECTION, cents: 5 };
  const first = await (await startPrizes(redis)).operator.adjustWallet(request);
  const { operator } = await startWithEuros();

  expect(await operator.adjustWallet(request)).toEqual(first);
  await expect(operator.adjustWallet({ ...request, currency: "EUR" })).rejects.toThrow("REQUEST_ID_REUSED");
});

test("a campaign's report shows the adjustments that name it, and what is still owed", async () => {
  const { operator, admin, winIn } = await startWithEuros();
  const adjust = (requestId, kind, cents, more) =>
    operator.adjustWallet({ requestId, kind, cents, playerId: "ada", campaignId: "autumn", ...more });
  await winIn("autumn", "g1", "ada", "ben");

  expect((await adjust("w", WITHDRAWAL, -300)).entry).toMatchObject({
    currency: "JPY",
    campaignId: "autumn",
  });
  await adjust("c", CORRECTION, 50);
  await adjust("prize", CORRECTION, 600, { gameId: "damaged" });

  await expect(adjust("x", CORRECTION, 401, { gameId: "other" })).rejects.toThrow("SETTLEMENT_CONFLICT");
  await expect(adjust("x", CORRECTION, 1, { currency: "EUR" })).rejects.toThrow("currency must be JPY");
  await expect(adjust("x", CORRECTION, 1, { campaignId: "winter" })).rejects.toThrow("CAMPAIGN_NOT_FOUND");
  expect(await admin.campaign.getCampaignReport({ campaignId: "autumn" })).toMatchObject({
    paidCents: 1600,
    withdrawnCents: 300,
    correctedCents: 50,
    owedCents: 1350,
  });
  expect(await operator.auditLedger({})).toMatchObject({ faults: [] });
});

test("once there is a campaign, the webhook gets no play money, not even when it is resent", async () => {
  const { admin, winIn } = await startWithEuros();
  const receiver = await startReceiver();
  const { service, clientAs } = await startPrizes(redis, receiver.env);
  const { webhook } = await clientAs("olga", "operator");

  await service.settleGame(win("more play", 20, "ada"));
  await winIn("spring", "g1", "ada");

  await expect.poll(async () => (await admin.webhook.listDeliveries({})).deliveries).toEqual([]);
  expect(receiver.requests).toMatchObject([{ data: { gameId: "g1", currency: "EUR" } }]);
  await expect(webhook.resendDeliveries({ sequences: [2] })).rejects.toThrow("moves no real money");
});

test("a leaderboard of real money needs a token, and gives each id only to its owner and operators", async () => {
  const { anybody, operator, callAs, winIn } = await startWithEuros();
  await winIn("spring", "g1", "ada", "ben");
  const idsFor = async (client, currency) =>
    (await client.getLeaderboard({ currency })).entries.map(({ playerId }) => playerId);

  await expect(idsFor(anybody)).rejects.toThrow("TOKEN_MISSING");
  expect(await idsFor(await callAs("ada"))).toEqual(["", "ada"]);
  expect(await idsFor(operator)).toEqual(["ben", "ada"]);
  expect(await idsFor(anybody, "PLAY")).toEqual(["ada"]);
});

test("no leaderboard shows another player's e-mail address", async () => {
  const { anybody, service } = await startPrizes(redis);
  await service.settleGame(win("g", 20, "ada@shop.example"));

  expect((await anybody.getLeaderboard({})).entries).toMatchObject([{ playerId: "", name: "Player" }]);
});

test("an erasure takes the player off the leaderboard of every currency", async () => {
  const { operator, winIn } = await startWithEuros();
  await winIn("spring", "g1", "ada");

  await operator.eraseName({ playerId: "ada" });

  for (const currency of ["EUR", "PLAY"])
    expect((await operator.getLeaderboard({ currency })).entries).toEqual([]);
  expect(await operator.auditLedger({})).toMatchObject({ faults: [] });
});
