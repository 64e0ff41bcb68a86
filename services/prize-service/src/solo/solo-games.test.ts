import { randomUUID } from "node:crypto";
import { proto, verifySoloGame } from "@ladders/client";
import { describe, expect, test } from "vitest";
import { campaignKeys } from "../ledger/stored-format.js";
import { startPrizes, useRedis } from "../testing/service.js";
import { CASH, CODE, campaignId, DAY_MS, ITEM, onDay, openCampaign, stepping } from "../testing/solo.js";

const redis = useRedis();

const cash = { id: "cash", cells: [2], kind: CASH, cents: 500 };
const coffee = { id: "coffee", cells: [1], kind: CODE, cents: 300 };
const mug = { id: "mug", cells: [3], kind: ITEM, cents: 800, stock: 1 };
const points = { id: "points", kind: ITEM, cents: 0 };

const refusal = (reason, metadata = {}) => ({ reason, metadata });

describe("a game", () => {
  test("is the one that was offered, can be checked, and is returned again for nothing", async () => {
    const solo = { prizes: [{ ...cash, cells: [16, 19] }] };
    const { customer, update, report } = await openCampaign(redis, { solo, entriesPerDay: 1 });
    const ann = await customer("ann");

    const { campaign, soloOffer, entriesLeft } = await ann.read();
    expect(campaign.solo).toMatchObject({ boardName: "quick", board: { size: 30 }, rolls: 6 });
    expect([soloOffer.number, soloOffer.cell, soloOffer.prizeIds, entriesLeft]).toEqual([1, 0, ["cash"], 1]);

    const { diceCommitment, prizeIds } = soloOffer;
    const game = await ann.play({ clientSeed: "Ann's luck ☕", diceCommitment, prizeIds });
    expect(verifySoloGame(game, campaign.solo, soloOffer)).toMatchObject({ valid: true });
    await expect(ann.play()).rejects.toMatchObject(refusal("ENTRY_LIMIT_REACHED", { limit: "1" }));

    await update({ paused: true, solo: stepping([mug]) });
    expect(await ann.play({ number: 1, clientSeed: "another" })).toEqual(game);
    expect(await ann.games()).toEqual([{ ...game, terms: campaign.solo }]);
    expect(await report()).toMatchObject({ games: 1, entries: 1, players: 1 });
  });

  test("gives a code, cash, an item or the consolation, and only cash reaches the wallet", async () => {
    const shop = await openCampaign(redis, {
      budgetCents: 1600,
      solo: stepping([coffee, { ...cash, stock: 1 }, mug, points]),
    });
    await shop.addCodes("coffee", ['A/"1"']);
    const ann = await shop.customer("ann");

    const games = [await ann.play(), await ann.play(), await ann.play(), await ann.play()];
    expect(games.map(({ prizeId, code, moves }) => [prizeId, code, moves.length])).toEqual([
      ["coffee", 'A/"1"', 1],
      ["cash", "", 2],
      ["mug", "", 3],
      ["points", "", 6],
    ]);

    expect(await shop.entries()).toMatchObject([
      { prizeId: "coffee", prizeKind: CODE, cents: 0, prizeCents: 300, code: 'A/"1"', campaignId },
      { prizeId: "cash", prizeKind: CASH, cents: 500, prizeCents: 500 },
      { prizeId: "mug", prizeKind: ITEM, cents: 0, prizeCents: 800, balanceCents: 500 },
      { prizeId: "points" },
    ]);
    expect(await shop.report()).toMatchObject({
      paidCents: 1600,
      owedCents: 500,
      prizes: [
        { given: 1, left: 0 },
        { given: 1, left: 0 },
        { given: 1, left: 0 },
        { given: 1, left: undefined },
      ],
    });
    expect(await shop.faults()).toEqual([]);
  });

  test("starts where the last one ended, on any replica, and at the start after the final cell", async () => {
    const solo = stepping([cash], { board: { size: 3 }, rolls: 1, keepPlace: true });
    const { customer, update } = await openCampaign(redis, { solo });
    const replicas = [(await customer("ann")).client, await (await startPrizes(redis)).clientAs("ann")];

    const games = [];
    for (const number of [1, 2, 3, 4]) {
      games.push((await replicas[number % 2].campaign.playSolo({ campaignId, number })).game);
    }
    expect(games.map(({ fromCell, prizeId }) => [fromCell, prizeId])).toEqual([
      [0, ""],
      [1, "cash"],
      [2, ""],
      [0, ""],
    ]);

    await expect(update({ solo: { ...solo, board: { size: 4 } } })).rejects.toMatchObject(
      refusal("INVALID_REQUEST", { field: "campaign.solo.board" }),
    );
  });

  test("is shown, with its code, to its player and to operators only", async () => {
    const { customer, addCodes, operator } = await openCampaign(redis, { solo: stepping([coffee, points]) });
    await addCodes("coffee", ["SECRET"]);
    const [ann, ben] = [await customer("ann"), await customer("ben")];
    for (let game = 0; game < 3; game++) await ann.play();

    const list = (request) => operator.campaign.listSoloGames({ campaignId, playerId: "ann", ...request });
    const { games, nextPageToken: pageToken } = await list({ pageSize: 2 });
    expect(games.map(({ number }) => number)).toEqual([3, 2]);
    expect(await list({ pageToken })).toMatchObject({ games: [{ code: "SECRET" }], nextPageToken: "" });
    expect((await list({ number: 4 })).games).toEqual([]);

    await expect(ben.games({ playerId: "ann" })).rejects.toMatchObject(refusal("NOT_ALLOWED"));
    const seen = [await ben.read(), await ben.games(), await ben.client.prize.getLeaderboard({ campaignId })];
    expect(JSON.stringify(seen)).not.toContain("SECRET");
  });

  test("with no prize takes one script, and at most 300 bytes even for a new customer", async () => {
    const { customer } = await openCampaign(redis, {
      solo: stepping([cash], { rolls: 1 }),
      entriesPerDay: 1,
    });
    const customers = await Promise.all(Array.from({ length: 600 }, () => customer(randomUUID())));
    const play = (each) => each.play({ number: 1, clientSeed: "0123456789abcdef".repeat(2) });
    await play(customers.pop());

    const monitor = await redis.client.monitor();
    const commands = [];
    monitor.on("monitor", (_time, args, source) => source !== "lua" && commands.push(args.join(" ")));
    const { client } = customers.at(-1);
    await play(customers.pop());
    await redis.client.echo("done");
    await expect.poll(() => commands.includes("echo done")).toBe(true);
    monitor.disconnect();
    expect(commands.filter((command) => command.includes(client.playerId))).toHaveLength(1);

    await Promise.all(customers.map(play));
    let bytes = 0;
    for (const key of await redis.client.keys("*"))
      bytes += await redis.client.memory("USAGE", key, "SAMPLES", 0);
    expect(bytes / 600).toBeLessThan(300);
  });
});

describe("an offer", () => {
  test("loses a prize that has run out, and a request that still expects it keeps its entry and its dice", async () => {
    const { customer } = await openCampaign(redis, { solo: stepping([mug, points]), entriesPerDay: 1 });
    const [ann, ben] = [await customer("ann"), await customer("ben")];
    const { prizeIds, diceCommitment, chances } = await ann.offer();
    expect(chances).toEqual({ mug: 1, points: 0 });

    await ben.play();
    await expect(ann.play({ number: 1, prizeIds })).rejects.toMatchObject(refusal("OFFER_CHANGED"));
    expect(await ann.read()).toMatchObject({
      entriesLeft: 1,
      soloOffer: { prizeIds: ["points"], chances: { points: 1 }, diceCommitment },
    });
  });

  test("is refused for what it was, and not for what the dice would have won", async () => {
    const solo = {
      prizes: [
        { ...cash, cells: [1, 2, 4] },
        { ...mug, cells: [30], stock: 0 },
      ],
      rolls: 1,
    };
    const { customer, report } = await openCampaign(redis, { solo });
    const ann = await customer("ann");

    for (let attempt = 0; attempt < 30; attempt++) {
      const request = { number: 1, clientSeed: String(attempt), prizeIds: ["cash", "mug"] };
      await expect(ann.play(request)).rejects.toMatchObject(refusal("OFFER_CHANGED"));
    }
    await expect(ann.play({ number: 2 })).rejects.toMatchObject(refusal("OFFER_CHANGED", { number: "1" }));
    expect(await report()).toMatchObject({ entries: 0, paidCents: 0 });
  });

  test("isn't played again for somebody who was refused, so the time that refusals take tells nothing", async () => {
    const { customer, grant } = await openCampaign(redis, { solo: stepping([cash]), grantedEntries: true });
    const ann = await customer("ann");
    const tryToPlay = () =>
      expect(ann.play({ number: 1 })).rejects.toMatchObject(refusal("ENTRY_LIMIT_REACHED"));
    await tryToPlay();

    const monitor = await redis.client.monitor();
    const commands = [];
    monitor.on("monitor", (_time, args) => commands.push(args.join(" ")));
    await tryToPlay();
    await redis.client.echo("done");
    await expect.poll(() => commands.includes("echo done")).toBe(true);
    monitor.disconnect();
    expect(commands.join()).toContain("solo-games");
    expect(commands.join()).not.toContain('"prizeId":"cash"');

    await grant("ann", 1, "receipt");
    expect(await ann.play({ number: 1 })).toMatchObject({ prizeId: "cash" });
  });

  test("changes with the solo terms, and with no others", async () => {
    const { customer, update } = await openCampaign(redis, { solo: stepping([cash]) });
    const ann = await customer("ann");
    const { diceCommitment } = await ann.offer();

    await update({ budgetCents: 200_000, solo: stepping([cash]) });
    expect(await ann.offer()).toMatchObject({ diceCommitment });

    await update({ solo: stepping([{ ...cash, cells: [9] }]) });
    await expect(ann.play({ diceCommitment })).rejects.toMatchObject(refusal("OFFER_CHANGED"));
  });

  test("never gives more than the stocks and the budget, in a rush on two replicas", async () => {
    const shop = await openCampaign(redis, {
      budgetCents: 5200,
      solo: stepping([coffee, { ...mug, cells: [2], stock: 3 }, { ...cash, cells: [3] }]),
    });
    await shop.addCodes("coffee", ["A", "B", "C", "D", "E"]);
    const replicas = [shop.prizes, await startPrizes(redis)];

    const results = await Promise.all(
      Array.from({ length: 60 }, async (_, index) => {
        const { campaign } = await replicas[index % 2].clientAs(`customer-${(index % 30) >> 1}`);
        return campaign.playSolo({ campaignId, number: 1 }).then(
          ({ game }) => game.code,
          ({ reason }) => reason,
        );
      }),
    );

    expect(new Set(results)).toEqual(new Set(["A", "B", "C", "D", "E", "", "CAMPAIGN_SPENT"]));
    expect(await shop.report()).toMatchObject({
      campaign: { state: proto.CampaignState.CAMPAIGN_STATE_SPENT },
      paidCents: 4900,
      entries: 10,
      prizes: [{ given: 5 }, { given: 3 }, { given: 2 }],
    });
    expect(await shop.faults()).toEqual([]);
  });

  test("is paced: what is unspent carries over, and the customer keeps the entry and is told when to come back", async () => {
    const pacing = onDay(4, 9);
    const shop = await openCampaign(redis, {
      ...pacing,
      grantedEntries: true,
      solo: stepping([{ ...mug, stock: 3 }]),
    });
    await shop.grant("ann", 5, "receipt");
    const ann = await shop.customer("ann");
    await ann.play();
    await ann.play();

    const daySeven = new Date(pacing.startTime.getTime() + 6 * DAY_MS);
    await expect(ann.play()).rejects.toMatchObject(
      refusal("NOTHING_ON_OFFER", { next_entry_time: daySeven.toISOString() }),
    );
    expect(await ann.read()).toMatchObject({
      entriesLeft: 3,
      nextEntryTime: daySeven,
      soloOffer: { prizeIds: [] },
    });
  });

  test("paces the budget too", async () => {
    const { customer } = await openCampaign(redis, {
      ...onDay(1, 4),
      budgetCents: 3999,
      solo: stepping([cash, points]),
    });
    const ann = await customer("ann");
    expect([(await ann.play()).prizeId, (await ann.play()).prizeId]).toEqual(["cash", "points"]);
  });
});

describe("codes", () => {
  test("are skipped if the campaign has had them, and a bad one refuses them all", async () => {
    const { addCodes, customer } = await openCampaign(redis, { solo: stepping([coffee, cash]) });
    expect(await addCodes("coffee", ["A", "A"])).toEqual({
      addedCount: 1,
      duplicateCount: 1,
      duplicateIndexes: [1],
      left: 1,
    });
    await (await customer("ann")).play();

    await expect(addCodes("coffee", ["B", " "])).rejects.toMatchObject(
      refusal("INVALID_REQUEST", { field: "codes[1]" }),
    );
    await expect(addCodes("cash", ["B"])).rejects.toMatchObject(
      refusal("INVALID_REQUEST", { field: "prize_id" }),
    );
    expect(await addCodes("coffee", ["A", "B"])).toMatchObject({ duplicateIndexes: [0], left: 1 });
  });

  test("belong to one campaign at a time, and only those that nobody won move on after its end", async () => {
    const solo = stepping([coffee]);
    const shop = await openCampaign(redis, { solo, startTime: new Date(Date.now() - 2 * DAY_MS) });
    const { campaign } = shop.operator;
    await campaign.createCampaign({ campaign: { id: "summer", budgetCents: 1000, solo } });
    const loadSummer = () =>
      campaign.addCodes({ campaignId: "summer", prizeId: "coffee", codes: ["A", "B"] });
    const ann = await shop.customer("ann");

    await shop.addCodes("coffee", ["A", "B"]);
    const won = await ann.play();
    expect(await loadSummer()).toMatchObject({ duplicateIndexes: [0, 1], left: 0 });

    await shop.update({ endTime: new Date(Date.now() - DAY_MS) });
    expect(await loadSummer()).toMatchObject({ addedCount: 1, left: 1 });
    const { game } = await ann.client.campaign.playSolo({ campaignId: "summer", number: 1 });
    expect([won.code, game.code].sort()).toEqual(["A", "B"]);

    await shop.update({ endTime: new Date(Date.now() + DAY_MS) });
    await expect(ann.play()).rejects.toMatchObject(refusal("CAMPAIGN_SPENT"));
  });

  test("that have yet to be loaded don't make a campaign spent", async () => {
    const { addCodes, customer } = await openCampaign(redis, { solo: stepping([coffee]) });
    const ann = await customer("ann");
    await expect(ann.play()).rejects.toMatchObject(refusal("NOTHING_ON_OFFER"));

    await addCodes("coffee", ["A"]);
    expect(await ann.play({ number: 1 })).toMatchObject({ code: "A" });
  });
});

describe("after a restore", () => {
  async function backUp() {
    const keys = await redis.client.keys("*");
    const dumps = await Promise.all(keys.map((key) => redis.client.dumpBuffer(key)));
    return () =>
      redis.client
        .multi([["flushall"], ...keys.map((key, index) => ["restore", key, 0, dumps[index]])])
        .exec();
  }

  test("a lost prize comes back with its code and its stock, and its seed is not used again", async () => {
    const shop = await openCampaign(redis, { solo: stepping([coffee]) });
    await shop.addCodes("coffee", ["A", "B"]);
    const restore = await backUp();
    const ann = await shop.customer("ann");
    const lost = await ann.play();
    const entries = await shop.entries();

    await restore();
    await shop.operator.campaign.renewSoloSeeds({ campaignId });
    expect((await ann.offer()).diceCommitment).not.toBe(lost.diceCommitment);

    for (const restored of [true, false]) {
      expect((await shop.operator.prize.restoreEntries({ entries })).outcomes).toMatchObject([{ restored }]);
    }
    expect(await shop.entries()).toEqual(entries);
    expect(await ann.games()).toMatchObject([
      { number: 1, prizeId: "coffee", code: lost.code, time: lost.time },
    ]);

    expect([lost.code, (await ann.play()).code].sort()).toEqual(["A", "B"]);
    await expect(ann.play()).rejects.toMatchObject(refusal("CAMPAIGN_SPENT"));
    expect(await shop.faults()).toEqual([]);
  });

  test("a won code leaves the stock, even that of another campaign", async () => {
    const solo = stepping([coffee]);
    const shop = await openCampaign(redis, { solo });
    const { campaign, prize } = shop.operator;
    await campaign.createCampaign({ campaign: { id: "summer", budgetCents: 1000, solo } });
    const restore = await backUp();
    await shop.addCodes("coffee", ["A"]);
    await (await shop.customer("ann")).play();
    const entries = await shop.entries();

    await restore();
    const loadSummer = () =>
      campaign.addCodes({ campaignId: "summer", prizeId: "coffee", codes: ["A", "B"] });
    expect(await loadSummer()).toMatchObject({ left: 2 });
    await prize.restoreEntries({ entries });

    expect(await loadSummer()).toMatchObject({ addedCount: 0, left: 1 });
    expect(await shop.addCodes("coffee", ["A"])).toMatchObject({ addedCount: 0 });
  });

  test("a number that was played again is another prize, and the audit finds a code that went twice", async () => {
    const shop = await openCampaign(redis, { solo: stepping([coffee]) });
    await shop.addCodes("coffee", ["A"]);
    const restore = await backUp();
    const ann = await shop.customer("ann");
    await ann.play();
    const entries = await shop.entries();

    await restore();
    await shop.operator.campaign.renewSoloSeeds({ campaignId });
    await ann.play();
    await shop.operator.prize.restoreEntries({ entries });

    expect(await ann.games()).toHaveLength(2);
    expect(await shop.faults()).toEqual(["Entry 2 gives the same code as entry 1."]);
  });

  test("seeds from another run of Redis are replaced unasked, and old games keep theirs", async () => {
    const ann = await (await openCampaign(redis, { solo: stepping([cash]) })).customer("ann");
    const { diceSeed } = await ann.play();
    const { diceCommitment } = await ann.offer();

    await redis.client.hset(campaignKeys(campaignId).campaign, "run", "an earlier one");
    expect((await ann.offer()).diceCommitment).not.toBe(diceCommitment);
    expect(await ann.games()).toMatchObject([{ diceSeed }]);
  });
});
