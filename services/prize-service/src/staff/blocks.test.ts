import { expect, test } from "vitest";
import { CORRECTION, startPrizes, useRedis, win } from "../testing/service.js";
import { CASH, campaignId, openCampaign, stepping } from "../testing/solo.js";

const redis = useRedis();

async function start() {
  const prizes = await startPrizes(redis);
  const [sam, olga] = await Promise.all([
    prizes.clientAs("sam", "support"),
    prizes.clientAs("olga", "operator"),
  ]);
  return { ...prizes, sam: sam.staff, olga: olga.staff };
}

test("a blocked player leaves every page of the standings, keeps their wallet, and gets their place back", async () => {
  const { service, operator, sam } = await start();
  const wins = { ada: 5, ben: 4, cleo: 3, dev: 3, eve: 2, finn: 1 };
  for (const [playerId, count] of Object.entries(wins)) {
    for (let game = 0; game < count; game++)
      await service.settleGame(win(`${playerId}${game}`, 20, playerId));
  }

  async function standings(pageSize) {
    const rows = [];
    let pageToken = "";
    do {
      const page = await operator.getLeaderboard({ pageSize, pageToken });
      rows.push(...page.entries.map(({ rank, playerId }) => `${rank} ${playerId}`));
      pageToken = page.nextPageToken;
    } while (pageToken);
    return rows;
  }
  const before = await standings(10);

  for (const playerId of ["ada", "eve"]) await sam.blockPlayer({ playerId });

  for (const pageSize of [1, 2, 10])
    expect(await standings(pageSize)).toEqual(["1 ben", "2 dev", "2 cleo", "4 finn"]);
  expect(await operator.getWallet({ playerId: "ada" })).toMatchObject({ balanceCents: 5000 });
  await operator.adjustWallet({ requestId: "r", playerId: "ada", kind: CORRECTION, cents: -5000 });
  expect(await operator.auditLedger({})).toMatchObject({ balanced: true });

  for (const playerId of ["ada", "eve"]) await sam.unblockPlayer({ playerId });
  expect(await standings(10)).toEqual(before);
});

test("a blocked player can't play solo, and leaves the campaign's standings of the day and the week", async () => {
  const cash = { id: "cash", kind: CASH, cents: 100, cells: [1] };
  const { operator, customer } = await openCampaign(redis, { solo: stepping([cash], { rolls: 1 }) });
  const [ada, ben] = await Promise.all(["ada", "ben"].map(customer));
  await Promise.all([ada.play(), ben.play()]);

  await operator.staff.blockPlayer({ playerId: "ada" });

  await expect(ada.play({ number: 2 })).rejects.toMatchObject({ reason: "BLOCKED", code: 7 });
  for (const period of [{}, { day: "today" }, { week: "today" }]) {
    const { entries } = await operator.prize.getLeaderboard({ campaignId, ...period });
    expect(entries).toMatchObject([{ rank: 1, playerId: "ben" }]);
  }
});

test("only an operator revokes a member of staff, and only an operator lets them back", async () => {
  const { clientAs, sam, olga } = await start();
  const { staff: fay } = await clientAs("fay", "finance");
  await fay.getStaffMember({});
  await fay.countLedgerEntries({});

  await expect(sam.blockPlayer({ playerId: "fay" })).rejects.toThrow("NOT_ALLOWED: fay is a member of staff");
  await olga.blockPlayer({ playerId: "fay", reason: "Has left" });
  await expect(sam.unblockPlayer({ playerId: "fay" })).rejects.toThrow("NOT_ALLOWED");
  await expect(fay.getStaffMember({})).rejects.toThrow("BLOCKED");
  expect((await olga.listBlocks({})).blocks).toMatchObject([{ playerId: "fay", reason: "Has left" }]);
  expect((await sam.listBlocks({})).blocks).toEqual([]);

  expect(await olga.unblockPlayer({ playerId: "fay" })).toEqual({ wasBlocked: true });
  expect(await fay.getStaffMember({})).toEqual({ id: "fay", role: "finance" });
});

test("support's block and unblock don't reach the staff token of somebody who has never called", async () => {
  const { clientAs, sam, olga } = await start();
  const [boss, leaver] = await Promise.all(["boss", "leaver"].map((id) => clientAs(id, "operator")));

  await sam.blockPlayer({ playerId: "boss" });
  await olga.blockPlayer({ playerId: "leaver" });
  await sam.unblockPlayer({ playerId: "leaver" });

  expect(await boss.staff.getStaffMember({})).toMatchObject({ id: "boss" });
  await expect(leaver.staff.getStaffMember({})).rejects.toThrow("BLOCKED");
});

test("an operator can't lock themselves or a service out", async () => {
  const { service, olga } = await start();

  await expect(olga.blockPlayer({ playerId: "olga" })).rejects.toThrow("must not be your own id");
  await olga.blockPlayer({ playerId: "game-service" });

  expect((await service.settleGame(win("g", 20, "ada"))).payouts).toHaveLength(1);
});

test("blocks are listed in pages, a second block keeps the first, and a new replica knows them at once", async () => {
  const { sam, olga } = await start();
  for (const playerId of ["cleo", "ada", "ben"]) await sam.blockPlayer({ playerId, reason: "First" });
  await olga.blockPlayer({ playerId: "ada", reason: "Second" });

  const first = await sam.listBlocks({ pageSize: 2 });
  const last = await sam.listBlocks({ pageSize: 2, pageToken: first.nextPageToken });

  expect([first, last]).toMatchObject([
    { blocks: [{ playerId: "ada", actorId: "sam", reason: "First" }, { playerId: "ben" }] },
    { blocks: [{ playerId: "cleo" }], nextPageToken: "" },
  ]);
  await expect((await (await startPrizes(redis)).callAs("cleo")).getWallet({})).rejects.toThrow("BLOCKED");
});
