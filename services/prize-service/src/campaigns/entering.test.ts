// Grants, conditions, pacing and standings, which campaigns with tables share with solo ones.
import { describe, expect, test } from "vitest";
import { useRedis, win } from "../testing/service.js";
import { CASH, campaignId, DAY_MS, onDay, openCampaign, stepping } from "../testing/solo.js";

const redis = useRedis();

const solo = stepping([{ id: "cash", cells: [1], kind: CASH, cents: 500 }]);
const tables = { prizeTable: { winnerCents: 500 } };

async function openTables(terms) {
  const shop = await openCampaign(redis, { ...tables, ...terms });
  const { campaign, prize } = await shop.prizes.clientAs("game-service", "service");

  return {
    ...shop,
    async hold(gameId, playerId) {
      const { outcomes } = await campaign.holdSeats({
        seats: [{ campaignId, gameId, playerId, cents: 500 }],
      });
      return outcomes[0];
    },
    confirm: (gameId, ...playerIds) =>
      campaign.releaseHolds({ games: [{ campaignId, gameId, sequence: 1, playerIds }] }),
    abandon: (gameId) => campaign.releaseHolds({ games: [{ campaignId, gameId, sequence: 2, ended: true }] }),
    pay: (gameId, playerId) => prize.settleGame({ ...win(gameId, 9, playerId), ...tables, campaignId }),
  };
}

describe("granted entries", () => {
  test("are the only ones, are given once for a receipt, and go oldest first", async () => {
    const { customer, grant, operator } = await openCampaign(redis, { solo, grantedEntries: true });
    const revoke = (requestId) => operator.campaign.revokeGrant({ campaignId, requestId });
    const ann = await customer("ann");
    await expect(ann.play()).rejects.toMatchObject({ reason: "ENTRY_LIMIT_REACHED" });

    await Promise.all([grant("ann", 2, "first"), grant("ann", 2, "first")]);
    expect(await grant("ann", 3, "second")).toMatchObject({ entriesLeft: 5 });
    await expect(grant("ben", 2, "first")).rejects.toMatchObject({ reason: "REQUEST_ID_REUSED" });
    for (let game = 0; game < 3; game++) await ann.play();

    expect(await revoke("first")).toMatchObject({ grant: { revokedCount: 0 }, entriesLeft: 2 });
    expect(await revoke("second")).toMatchObject({ grant: { revokedCount: 2 }, entriesLeft: 0 });
    expect(await revoke("second")).toMatchObject({ grant: { revokedCount: 2 }, entriesLeft: 0 });
    expect(await grant("ann", 3, "second")).toMatchObject({ entriesLeft: 0 });
    await expect(revoke("third")).rejects.toMatchObject({ reason: "GRANT_NOT_FOUND" });
    await expect(ann.play()).rejects.toMatchObject({ reason: "ENTRY_LIMIT_REACHED" });
  });

  test("keep a stated daily limit, and lift the default one", async () => {
    const { customer, grant, update } = await openCampaign(redis, { solo, unlimitedEntries: false });
    await expect(grant("ann", 1, "early")).rejects.toMatchObject({ metadata: { field: "campaign_id" } });

    const { campaign } = await update({ grantedEntries: true });
    expect(campaign).toMatchObject({ entriesPerDay: 0, unlimitedEntries: false });
    await grant("ann", 5, "receipt");
    await update({ entriesPerDay: 2 });
    expect(await (await customer("ann")).read()).toMatchObject({ entriesLeft: 2 });
  });

  test("come back from a table to their own grant, unless that has been revoked", async () => {
    const { grant, hold, confirm, abandon, operator, customer } = await openTables({ grantedEntries: true });
    await grant("ann", 1, "first");
    await grant("ann", 1, "second");
    for (const gameId of ["a", "b"]) {
      await hold(gameId, "ann");
      await confirm(gameId, "ann");
    }
    expect(await hold("c", "ann")).toMatchObject({ reason: "ENTRY_LIMIT_REACHED" });

    await operator.campaign.revokeGrant({ campaignId, requestId: "second" });
    await abandon("a");
    await abandon("b");
    expect((await grant("ann", 1, "first")).grant).toMatchObject({ left: 1 });
    expect((await grant("ann", 1, "second")).grant).toMatchObject({ left: 0, revokedCount: 1 });
    expect(await (await customer("ann")).read()).toMatchObject({ entriesLeft: 1 });
    expect(await hold("c", "ann")).toMatchObject({ held: true });
  });
});

describe("conditions", () => {
  const conditions = { version: "1", url: "https://shop.example/terms" };

  test("must be accepted before a solo game, and again when they change", async () => {
    const { customer, update } = await openCampaign(redis, { solo, conditions });
    const ann = await customer("ann");
    const accept = (version) => ann.client.campaign.acceptConditions({ campaignId, version });
    await expect(ann.play()).rejects.toMatchObject({ reason: "CONDITIONS_NOT_ACCEPTED" });

    const accepted = await accept("1");
    expect(await accept("1")).toEqual(accepted);
    expect(await ann.read()).toMatchObject({ conditionsAccepted: true });
    await ann.play();

    await update({ conditions: { ...conditions, version: "2" } });
    await expect(accept("1")).rejects.toMatchObject({ metadata: { field: "version" } });
    await expect(ann.play()).rejects.toMatchObject({ metadata: { version: "2" } });
  });

  test("must be accepted before a seat", async () => {
    const { hold, customer } = await openTables({ conditions });
    expect(await hold("a", "ann")).toMatchObject({ reason: "CONDITIONS_NOT_ACCEPTED" });

    await (await customer("ann")).client.campaign.acceptConditions({ campaignId, version: "1" });
    expect(await hold("a", "ann")).toMatchObject({ held: true });
  });
});

test("tables hold and pay no more than today's share of a paced budget", async () => {
  const pacing = onDay(2, 10);
  const { hold, pay, customer } = await openTables({ ...pacing, budgetCents: 5000 });
  await hold("a", "ann");
  await hold("a", "ben");
  expect(await hold("b", "cy")).toMatchObject({ reason: "CAMPAIGN_BUSY" });

  await pay("a", "ann");
  const tomorrow = new Date(pacing.startTime.getTime() + 2 * DAY_MS);
  expect(await hold("b", "cy")).toMatchObject({
    reason: "NOTHING_ON_OFFER",
    metadata: { next_entry_time: tomorrow.toISOString() },
  });
  expect(await (await customer("cy")).read()).toMatchObject({ nextEntryTime: tomorrow });
});

test("a solo campaign has no seats, and one with tables has no solo games", async () => {
  const { hold, customer, update } = await openTables({});
  await expect((await customer("ann")).play({ number: 1 })).rejects.toMatchObject({
    metadata: { field: "campaign_id" },
  });

  await update({ solo, prizeTable: undefined }, ["solo", "prize_table"]);
  expect(await hold("a", "ann")).toMatchObject({ reason: "INVALID_REQUEST" });
});

test("standings and winners are a campaign's own, by day and by week in its time zone", async () => {
  const { operator } = await openTables({ timeZone: "Asia/Tokyo" });
  const prize = (playerId, time, cents, id = campaignId) => {
    return { kind: 1, campaignId: id, gameId: time, playerId, name: playerId, cents, time: new Date(time) };
  };
  await operator.prize.restoreEntries({
    entries: [
      prize("ann", "2024-03-03T14:59Z", 900),
      prize("ben", "2024-03-03T15:00Z", 500),
      prize("cy", "2024-03-04T00:00Z", 700, "another"),
      prize("ann", "2024-03-10T14:59Z", 100),
    ],
  });

  const standings = async (scope) =>
    (await operator.prize.getLeaderboard({ campaignId, ...scope })).entries.map(
      ({ rank, playerId, totalCents, wins }) => `${rank} ${playerId} ${totalCents} ${wins}`,
    );
  expect(await standings({})).toEqual(["1 ann 1000 2", "2 ben 500 1"]);
  expect(await standings({ day: "2024-03-04" })).toEqual(["1 ben 500 1"]);
  expect(await standings({ week: "2024-03-07" })).toEqual(["1 ben 500 1", "2 ann 100 1"]);
  expect(await standings({ week: "2024-W09" })).toEqual(["1 ann 900 1"]);
  expect(await standings({ day: "today" })).toEqual([]);
  await expect(standings({ day: "2024-02-30" })).rejects.toMatchObject({ metadata: { field: "day" } });

  const winners = async (range) =>
    (await operator.prize.listLedgerEntries({ campaignId, ...range })).entries.map(
      ({ sequence }) => sequence,
    );
  expect(await winners({})).toEqual([1, 2, 4]);
  expect(await winners({ afterSequence: 2, pageSize: 1 })).toEqual([4]);
  expect(
    await winners({ startTime: new Date("2024-03-03T15:00Z"), endTime: new Date("2024-03-05") }),
  ).toEqual([2]);

  await operator.prize.eraseName({ playerId: "ben" });
  expect(await standings({ week: "2024-03-07" })).toEqual(["1 ann 100 1"]);
});
