import { expect, test } from "vitest";
import { STAFF_KEYS } from "../ledger/stored-format.js";
import { CORRECTION, useRedis, WITHDRAWAL } from "../testing/service.js";
import { CODE, campaignId, openCampaign, stepping } from "../testing/solo.js";

const redis = useRedis();

const LATTE = { id: "latte", kind: CODE, cents: 300, cells: [1] };

async function openShop() {
  const shop = await openCampaign(redis, { grantedEntries: true, solo: stepping([LATTE], { rolls: 1 }) });
  const [maria, sam, fay] = await Promise.all([
    shop.prizes.clientAs("maria", "marketing"),
    shop.prizes.clientAs("sam", "support"),
    shop.prizes.clientAs("fay", "finance"),
  ]);
  const list = (filter) => shop.operator.staff.listAuditRecords({ pageSize: 100, ...filter });
  return {
    ...shop,
    maria,
    sam,
    fay,
    list,
    records: async (filter) => (await list(filter)).records.reverse(),
  };
}

const correction = (requestId, cents) => ({ requestId, playerId: "ada", kind: CORRECTION, cents });

test("each change has its actor, its time and the values before and after, but no code and no name", async () => {
  const { operator, maria, sam, fay, customer, records } = await openShop();

  await maria.campaign.updateCampaign({ campaign: { id: campaignId, budgetCents: 200_000 } });
  await maria.campaign.addCodes({ campaignId, prizeId: "latte", codes: ["SECRET-1", "SECRET-2"] });
  await maria.campaign.addPicture({ data: Buffer.from("89504e470d0a1a0a", "hex") });
  await sam.campaign.grantEntries({ campaignId, playerId: "ada", count: 3, requestId: "receipt" });
  expect((await (await customer("ada")).play()).code).toMatch(/^SECRET/);
  await sam.campaign.revokeGrant({ campaignId, requestId: "receipt" });
  await fay.prize.adjustWallet({ ...correction("sorry", 500), note: "Somebody rang about SECRET-1" });
  await sam.staff.blockPlayer({ playerId: "ada", reason: "Cheats" });
  await sam.staff.unblockPlayer({ playerId: "ada" });
  await operator.campaign.renewSoloSeeds({ campaignId });
  await operator.prize.eraseName({ playerId: "ada" });

  const all = await records();
  const ofAda = { playerId: "ada" };
  expect(all).toMatchObject([
    {
      action: "CreateCampaign",
      actorId: "olga",
      actorRole: "operator",
      campaignId,
      after: { budget_cents: "100000" },
    },
    { action: "UpdateCampaign", actorId: "maria", actorRole: "marketing", campaignId, currency: "USD" },
    { action: "AddCodes", before: { left: "0" }, after: { left: "2", prize_id: "latte" } },
    { action: "AddPicture", actorId: "maria" },
    {
      action: "GrantEntries",
      actorId: "sam",
      ...ofAda,
      before: { entries_left: "0" },
      after: { entries_left: "3" },
    },
    { action: "RevokeGrant", ...ofAda, before: { entries_left: "2" }, after: { entries_left: "0" } },
    {
      action: "AdjustWallet",
      actorId: "fay",
      ...ofAda,
      before: { balance_cents: "0" },
      after: { balance_cents: "500" },
    },
    {
      action: "BlockPlayer",
      ...ofAda,
      before: { blocked: "false" },
      after: { blocked: "true", reason: "Cheats" },
    },
    { action: "UnblockPlayer", ...ofAda, before: { blocked: "true" }, after: { blocked: "false" } },
    { action: "RenewSoloSeeds", campaignId },
    { action: "EraseName", ...ofAda, after: { erased: "true" } },
  ]);
  expect(all[0].after).not.toHaveProperty("prize_table");
  expect([all[1].before, all[1].after]).toEqual([{ budget_cents: "100000" }, { budget_cents: "200000" }]);
  expect(all.map(({ sequence }) => sequence)).toEqual(all.map((_, index) => index + 1));
  expect(all.map(({ time }) => time)).toEqual(all.map(({ time }) => time).sort((a, b) => a - b));
  expect(JSON.stringify(await redis.client.xrange(STAFF_KEYS.auditLog, "-", "+"))).not.toMatch(
    /SECRET|Somebody/,
  );
});

test("a change and its record are written by one command", async () => {
  const { maria, sam, fay } = await openShop();
  const monitor = await redis.client.monitor();
  const scripts = [];
  let isDone = false;
  monitor.on("monitor", (_time, [command, key], source) => {
    if (source !== "lua") scripts.push([]);
    else if (/^(hset|hsetnx|sadd|xadd)$/i.test(command)) scripts.at(-1).push(key);
    isDone ||= key === "the-end";
  });

  await maria.campaign.updateCampaign({ campaign: { id: campaignId, paused: true } });
  await maria.campaign.addCodes({ campaignId, prizeId: "latte", codes: ["A"] });
  await sam.campaign.grantEntries({ campaignId, playerId: "ada", count: 1, requestId: "receipt" });
  await sam.staff.blockPlayer({ playerId: "ada" });
  await fay.prize.adjustWallet(correction("sorry", 500));
  await redis.client.get("the-end");
  await expect.poll(() => isDone).toBe(true);
  monitor.disconnect();

  const writes = scripts
    .map((keys) => new Set(keys))
    .filter((keys) => keys.size > 0 && !keys.has(STAFF_KEYS.members));
  expect(writes.map((keys) => keys.has(STAFF_KEYS.auditLog) && keys.size > 1)).toEqual(Array(5).fill(true));
});

test("a refusal, a repeat and a change to the same value leave no record", async () => {
  const { maria, sam, fay, records } = await openShop();

  for (const _ of [1, 2]) {
    await maria.campaign.updateCampaign({ campaign: { id: campaignId, paused: true } });
    await maria.campaign.addCodes({ campaignId, prizeId: "latte", codes: ["A"] });
    await sam.campaign.grantEntries({ campaignId, playerId: "ada", count: 1, requestId: "receipt" });
    await sam.staff.blockPlayer({ playerId: "ada" });
    await fay.prize.adjustWallet(correction("sorry", 500));
  }
  const overdraft = fay.prize.adjustWallet({ ...correction("out", -501), kind: WITHDRAWAL });
  await expect(overdraft).rejects.toThrow("INSUFFICIENT_BALANCE");

  expect((await records()).map(({ action }) => action)).toEqual([
    "CreateCampaign",
    "UpdateCampaign",
    "AddCodes",
    "GrantEntries",
    "BlockPlayer",
    "AdjustWallet",
  ]);
});

test("of two who edit the same terms at once, one is told, and only the other has a record", async () => {
  const { operator, maria, records } = await openShop();
  const { etag } = (await maria.campaign.getCampaign({ campaignId })).campaign;
  const retitle = (client, title) =>
    client.campaign.updateCampaign({ campaign: { id: campaignId, title }, etag });

  const outcomes = await Promise.allSettled([retitle(maria, "maria"), retitle(operator, "olga")]);

  const [{ value }] = outcomes.filter(({ status }) => status === "fulfilled");
  const { title } = value.campaign;
  expect(outcomes.flatMap(({ reason }) => reason?.reason ?? [])).toEqual(["CAMPAIGN_CHANGED"]);
  expect((await retitle(maria, title)).campaign).toEqual(value.campaign);
  expect((await records()).slice(1)).toMatchObject([{ actorId: title, after: { title } }]);
});

test("the log is filtered and paged, newest first", async () => {
  const { sam, fay, grant, list, records } = await openShop();
  await grant("ada", 1, "r1");
  await sam.staff.blockPlayer({ playerId: "ben" });
  await grant("ben", 1, "r2");
  await fay.prize.adjustWallet(correction("sorry", 500));
  const sequences = async (filter) => (await records(filter)).map(({ sequence }) => sequence);

  expect(await sequences({ actorId: "olga" })).toEqual([1, 2, 4]);
  expect(await sequences({ playerId: "ben" })).toEqual([3, 4]);
  expect(await sequences({ campaignId, playerId: "ada" })).toEqual([2]);
  expect(await sequences({ skipGrants: true })).toEqual([1, 3, 5]);

  const first = await list({ pageSize: 2, skipGrants: true });
  const last = await list({ pageSize: 2, skipGrants: true, pageToken: first.nextPageToken });
  expect([first, last]).toMatchObject([
    { records: [{ sequence: 5 }, { sequence: 3 }] },
    { records: [{ sequence: 1 }], nextPageToken: "" },
  ]);
});

test("a record that game-service sends twice is kept once, with its own time", async () => {
  const { prizes, records } = await openShop();
  const { staff } = await prizes.clientAs("game-service", "service");
  const record = {
    time: new Date(5000),
    actorId: "sam",
    actorRole: "support",
    action: "CancelGame",
    gameId: "g",
  };

  for (const _ of [1, 2]) await staff.addAuditRecords({ records: [record] });

  expect(await records({ actorId: "sam" })).toMatchObject([record]);
});
