import { proto } from "@ladders/contracts";
import { expect, test } from "vitest";
import { startReceiver } from "../testing/receiver.js";
import { CORRECTION, startPrizes, useRedis, WITHDRAWAL, win } from "../testing/service.js";

const redis = useRedis();

const campaignId = "spring";
const prizeTable = { winnerCents: 500, bumperCents: [] };
const SPRING = { id: campaignId, currency: "EUR", prizeTable, budgetCents: 5000 };
const TIE = { ...win("tie", 20, "ada", "ben"), campaignId, prizeTable };

/** Makes four entries, and loses the whole ledger. With `terms`, the campaign is there again as in a backup. */
async function startAfterLoss(terms) {
  const prizes = await startPrizes(redis);
  const { service, operator } = prizes;
  const { campaign: campaigns } = await prizes.clientAs("olga", "operator");

  await campaigns.createCampaign({ campaign: SPRING });
  await service.settleGame(TIE);
  await operator.adjustWallet({
    requestId: "w",
    playerId: "ada",
    kind: WITHDRAWAL,
    cents: -200,
    campaignId,
    note: "Cheque",
  });
  await service.settleGame(win("play", 20, "cleo"));
  const { entries } = await operator.listLedgerEntries({});

  await redis.client.flushall();
  if (terms) await campaigns.createCampaign({ campaign: { ...SPRING, ...terms } });

  return {
    ...prizes,
    entries,
    restore: async (lost) => (await operator.restoreEntries({ entries: lost })).outcomes,
    report: () => campaigns.getCampaignReport({ campaignId }),
  };
}

test("lost entries come back as they were, in their campaign's report, and only once", async () => {
  const { operator, entries, restore, report } = await startAfterLoss({});

  const outcomes = await Promise.all([restore(entries), restore(entries)]);

  expect(outcomes.flat().filter(({ restored }) => restored)).toHaveLength(4);
  expect((await operator.listLedgerEntries({})).entries).toEqual(entries);
  expect(await restore(entries)).toMatchObject(
    entries.map((entry) => ({ entry, restored: false, differs: false })),
  );
  expect(await report()).toMatchObject({
    paidCents: 1000,
    games: 1,
    owedCents: 800,
    days: [{ paidCents: 1000 }],
  });
  expect(await operator.auditLedger({})).toMatchObject({ faults: [] });
});

test("they reach the webhook under their first ids", async () => {
  const receiver = await startReceiver();
  const { service, operator } = await startPrizes(redis, receiver.env);
  await service.settleGame(win("g", 20, "ada"));
  await expect.poll(receiver.sequences).toEqual([1]);
  const { entries } = await operator.listLedgerEntries({});

  await redis.client.flushall();
  await operator.restoreEntries({ entries });

  await expect.poll(receiver.sequences).toEqual([1, 1]);
  const [first, second] = receiver.requests.map(({ headers, body }) => [headers["webhook-id"], body]);
  expect(second).toEqual(first);
});

test("a game that settles afterwards pays only the winner who wasn't restored", async () => {
  const { service, operator, entries, restore, report } = await startAfterLoss({});
  await restore([entries[0]]);

  const { payouts } = await service.settleGame(TIE);

  expect(payouts).toMatchObject([
    { playerId: "ada", moves: 20, time: entries[0].time },
    { playerId: "ben", totalCents: 500 },
  ]);
  expect(await service.settleGame(TIE)).toEqual({ payouts });
  expect(await report()).toMatchObject({ paidCents: 1000, games: 1 });
  expect(await operator.auditLedger({})).toMatchObject({ faults: [], entryCount: 2 });
});

test("a prize that its game has paid since, or that a correction has entered, is passed over", async () => {
  const { service, operator, entries, restore } = await startAfterLoss({});
  await service.settleGame(TIE);
  await operator.adjustWallet({
    requestId: "c",
    playerId: "cleo",
    kind: CORRECTION,
    cents: 1000,
    gameId: "play",
  });

  expect((await restore(entries)).map(({ restored }) => restored)).toEqual([false, false, true, false]);
});

test("an entry whose id the ledger has for other money is reported, and changes nothing", async () => {
  const { operator, entries, restore } = await startAfterLoss({});
  await operator.adjustWallet({ requestId: "w", playerId: "ada", kind: CORRECTION, cents: 1 });

  expect(await restore([entries[2]])).toMatchObject([
    { restored: false, differs: true, entry: { cents: 1 } },
  ]);
});

test("a withdrawal goes in even if its prize is in no file, so that it can't be made twice", async () => {
  const { operator, entries, restore } = await startAfterLoss({});

  expect(await restore([entries[2]])).toMatchObject([{ restored: true, entry: { balanceCents: -200 } }]);
  expect(await operator.auditLedger({})).toMatchObject({ faults: [] });
});

test("a budget is raised as far as the lost prizes prove it", async () => {
  const { entries, restore, report } = await startAfterLoss({ budgetCents: 1000 });

  const outcomes = await restore([...entries, { ...entries[0], gameId: "later" }]);

  expect(outcomes.map(({ budgetRaised }) => budgetRaised)).toEqual([false, false, false, false, true]);
  expect(await report()).toMatchObject({ paidCents: 1500, campaign: { budgetCents: 1500, paused: true } });
});

test("a campaign that was lost too comes back closed, with its currency", async () => {
  const { operator, entries, restore, report } = await startAfterLoss();

  expect((await restore(entries)).map(({ campaignCreated }) => campaignCreated)).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect((await report()).campaign).toMatchObject({
    currency: "EUR",
    budgetCents: 1000,
    paused: true,
    state: proto.CampaignState.CAMPAIGN_STATE_SPENT,
  });
  expect(await operator.auditLedger({})).toMatchObject({ faults: [], currency: "EUR", balanceCents: 800 });
});

test("an export from before there were currencies is read by its campaigns", async () => {
  const { entries, restore } = await startAfterLoss({});
  const old = entries.map((entry) => ({
    ...entry,
    currency: "",
    campaignId: entry.gameId && entry.campaignId,
  }));

  expect((await restore(old)).map(({ entry }) => entry.currency)).toEqual(["EUR", "EUR", "EUR", "PLAY"]);
});

test("an erased name doesn't come back", async () => {
  const { operator, entries, restore } = await startAfterLoss({});
  await operator.eraseName({ playerId: "ada" });

  expect(await restore([entries[0]])).toMatchObject([{ entry: { name: "Erased player" } }]);
});

test("a bad entry is refused by name before any is entered, and only operators may restore", async () => {
  const { operator, service, entries, restore } = await startAfterLoss({});
  const bad = {
    kind: { kind: 0 },
    time: { time: undefined },
    game_id: { gameId: "" },
    cents: { cents: -1 },
    currency: { currency: "PLAY" },
  };

  for (const [field, change] of Object.entries(bad)) {
    await expect(restore([entries[1], { ...entries[0], ...change }])).rejects.toMatchObject({
      metadata: { field: `entries[1].${field}` },
    });
  }
  await expect(service.restoreEntries({ entries })).rejects.toThrow("NOT_ALLOWED");
  expect((await operator.listLedgerEntries({})).entries).toEqual([]);
});
