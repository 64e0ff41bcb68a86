import { proto } from "@ladders/contracts";
import { STANDARD_PRIZE_TABLE } from "@ladders/rules";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { campaignKeys, KEYS } from "../ledger/stored-format.js";
import { startPrizes, useRedis, win } from "../testing/service.js";
import { dateAt } from "./calendar.js";

const redis = useRedis();

const { CAMPAIGN_STATE_OPEN, CAMPAIGN_STATE_PAUSED } = proto.CampaignState;
const TABLE = { winnerCents: 100, bumperCents: [900] };
const SPRING = { id: "spring", budgetCents: 5000, prizeTable: TABLE };

async function startCampaigns(terms, settings = {}) {
  const prizes = await startPrizes(redis, settings);
  const [admin, service] = [
    await prizes.clientAs("olga", "operator"),
    await prizes.clientAs("game-service", "service"),
  ];
  if (terms) await admin.campaign.createCampaign({ campaign: { ...SPRING, ...terms } });

  const campaignId = SPRING.id;
  return {
    ...prizes,
    campaigns: admin.campaign,
    service: service.campaign,
    /** The seat is confirmed at once, unless the attempt is given. */
    async hold(gameId, playerId, attempt = undefined) {
      const seats = [{ campaignId, gameId, playerId, cents: 1000, ...attempt }];
      const [{ held, reason }] = (await service.campaign.holdSeats({ seats })).outcomes;
      if (!attempt) await redis.client.srem(campaignKeys(campaignId).unconfirmed, playerId);
      return held ? "HELD" : reason || "ENDED";
    },
    release: (gameId, state) => service.campaign.releaseHolds({ games: [{ campaignId, gameId, ...state }] }),
    settle: (...args) => service.prize.settleGame({ ...win(...args), campaignId, prizeTable: TABLE }),
    report: () => admin.campaign.getCampaignReport({ campaignId }),
    heldCents: async () => Number(await redis.client.hget(campaignKeys(campaignId).campaign, "held")),
  };
}

describe("CreateCampaign", () => {
  it("fills in the defaults, shows the budget to operators only, and can be repeated", async () => {
    const { campaigns, clientAs } = await startCampaigns();
    const given = { id: "spring", budgetCents: 5_000_000 };

    const { campaign } = await campaigns.createCampaign({ campaign: given });

    const defaults = {
      title: "spring",
      prizeTable: STANDARD_PRIZE_TABLE,
      timeZone: "UTC",
      currency: "USD",
      entriesPerDay: 1,
      unlimitedEntries: false,
      endTime: undefined,
    };
    expect(campaign).toMatchObject({
      ...given,
      ...defaults,
      startTime: expect.any(Date),
      state: CAMPAIGN_STATE_OPEN,
    });
    expect(await campaigns.createCampaign({ campaign: given })).toEqual({ campaign });
    await expect(campaigns.createCampaign({ campaign: { ...given, paused: true } })).rejects.toThrow(
      "CAMPAIGN_EXISTS",
    );
    expect((await (await clientAs("ada")).campaign.listCampaigns({})).campaigns).toEqual([
      { ...campaign, budgetCents: 0, etag: "" },
    ]);
  });

  it("refuses bad terms by the field's name, and stores nothing", async () => {
    const { campaigns } = await startCampaigns();
    const bad = [
      ["id", { id: "Spring Sale" }],
      ["id", { id: "" }],
      ["title", { title: "two\nlines" }],
      ["time_zone", { timeZone: "Europe/Springfield" }],
      ...["BST", "EST", "Etc/GMT+5", "+01:00"].map((timeZone) => ["time_zone", { timeZone }]),
      ...["PLAY", "eur", "ABC"].map((currency) => ["currency", { currency }]),
      ["turn_timeout", { turnTimeout: { seconds: 3601 } }],
      ["unlimited_entries", { unlimitedEntries: true, entriesPerDay: 2 }],
      ["end_time", { startTime: new Date(2000), endTime: new Date(2000) }],
      ["end_time", { endTime: new Date(2000) }],
      ["budget_cents", { budgetCents: 0 }],
      ["budget_cents", { budgetCents: 1999 }],
      ["prize_table", { prizeTable: {} }],
      ["entries_per_day", { entriesPerDay: -1 }],
    ];

    for (const [field, terms] of bad) {
      await expect(campaigns.createCampaign({ campaign: { ...SPRING, ...terms } })).rejects.toMatchObject({
        detail: expect.stringMatching(`^campaign.${field} must`),
        metadata: { field: `campaign.${field}` },
      });
    }
    expect(await redis.client.keys("*campaign*")).toEqual([]);
  });
});

describe("UpdateCampaign", () => {
  it("changes the fields of its mask, or else those that are set", async () => {
    const { campaigns } = await startCampaigns({ title: "Spring", endTime: new Date("2999-01-01") });
    const update = async (terms, updateMask) =>
      (await campaigns.updateCampaign({ campaign: { id: "spring", ...terms }, updateMask })).campaign;

    expect(await update({ paused: true })).toMatchObject({ title: "Spring", state: CAMPAIGN_STATE_PAUSED });
    expect(
      await update({ title: "Ignored", entriesPerDay: 2 }, ["paused", "end_time", "entriesPerDay"]),
    ).toMatchObject({
      title: "Spring",
      entriesPerDay: 2,
      endTime: undefined,
      state: CAMPAIGN_STATE_OPEN,
    });
    await expect(update({}, ["state"])).rejects.toMatchObject({ metadata: { field: "update_mask" } });
    await expect(update({ budgetCents: 1999 })).rejects.toMatchObject({
      metadata: { field: "campaign.budget_cents" },
    });
  });

  it("keeps the currency, and sets and clears the time for a move", async () => {
    const { campaigns } = await startCampaigns({ currency: "JPY" });
    const update = async (terms, updateMask) =>
      (await campaigns.updateCampaign({ campaign: { id: "spring", ...terms }, updateMask })).campaign;

    await expect(update({ currency: "EUR" })).rejects.toThrow("campaign.currency can't be changed from JPY");
    expect(await update({ currency: "JPY", turnTimeout: { seconds: 20 } })).toMatchObject({
      turnTimeout: { seconds: 20 },
    });
    expect(await update({}, ["turn_timeout"])).toMatchObject({ currency: "JPY", turnTimeout: undefined });
  });

  it("never leaves entries unlimited unless that is asked for", async () => {
    const { campaigns } = await startCampaigns({ entriesPerPlayer: 5 });
    const limitsAfter = async (terms, updateMask) => {
      const { campaign } = await campaigns.updateCampaign({
        campaign: { id: "spring", ...terms },
        updateMask,
      });
      return [campaign.entriesPerDay, campaign.entriesPerPlayer, campaign.unlimitedEntries];
    };

    expect(await limitsAfter({ title: "Spring" })).toEqual([0, 5, false]);
    expect(await limitsAfter({}, ["entries_per_player"])).toEqual([1, 0, false]);
    expect(await limitsAfter({ unlimitedEntries: true })).toEqual([0, 0, true]);
    expect(await limitsAfter({ title: "Summer" })).toEqual([0, 0, true]);
    expect(await limitsAfter({ entriesPerDay: 3 })).toEqual([3, 0, false]);
  });

  it("takes effect at once on another replica", async () => {
    const { campaigns } = await startCampaigns({});
    const other = await startCampaigns();
    const setPaused = (paused) =>
      campaigns.updateCampaign({ campaign: { id: "spring", paused }, updateMask: ["paused"] });
    await other.hold("g1", "ada");

    await setPaused(true);
    expect(await other.hold("g1", "ben")).toBe("CAMPAIGN_NOT_OPEN");
    await setPaused(false);
    expect(await other.hold("g1", "ben")).toBe("HELD");
  });
});

it("ListCampaigns pages through them in order", async () => {
  const { campaigns } = await startCampaigns();
  for (const id of ["c", "a", "b"]) await campaigns.createCampaign({ campaign: { ...SPRING, id } });

  const first = await campaigns.listCampaigns({ pageSize: 2 });
  const second = await campaigns.listCampaigns({ pageSize: 2, pageToken: first.nextPageToken });

  expect([first, second]).toMatchObject([
    { campaigns: [{ id: "a" }, { id: "b" }] },
    { campaigns: [{ id: "c" }], nextPageToken: "" },
  ]);
});

it("ListCampaigns shows those that haven't begun only to operators, and never in a page's token", async () => {
  const { campaigns, clientAs } = await startCampaigns();
  const later = { startTime: new Date("2999-01-01") };
  const all = { a: {}, b: later, c: { ...later, paused: true }, d: later, e: {}, f: later };
  for (const [id, terms] of Object.entries(all))
    await campaigns.createCampaign({ campaign: { ...SPRING, id, ...terms } });
  const { campaign: asPlayer } = await clientAs("ada");

  const first = await asPlayer.listCampaigns({ pageSize: 1 });
  const second = await asPlayer.listCampaigns({ pageSize: 1, pageToken: first.nextPageToken });

  expect([first, second]).toMatchObject([
    { campaigns: [{ id: "a" }], nextPageToken: "a" },
    { campaigns: [{ id: "e" }], nextPageToken: "" },
  ]);
  expect((await campaigns.listCampaigns({})).campaigns).toHaveLength(6);
});

describe("the limit for a day", () => {
  // These zones are 25 hours apart, so they never share a date.
  const [WEST, EAST] = ["Pacific/Pago_Pago", "Pacific/Kiritimati"];

  it("is one entry by default, and none with unlimited_entries", async () => {
    const { campaigns, hold } = await startCampaigns({});
    expect([await hold("g1", "ada"), await hold("g2", "ada")]).toEqual(["HELD", "ENTRY_LIMIT_REACHED"]);

    await campaigns.updateCampaign({ campaign: { id: "spring", unlimitedEntries: true } });
    expect(await hold("g2", "ada")).toBe("HELD");
  });

  it("outlasts a change of the time zone, and the next entry comes at a midnight of the new one", async () => {
    const { campaigns, hold, clientAs } = await startCampaigns({ timeZone: WEST });
    await hold("g1", "ada");

    await campaigns.updateCampaign({ campaign: { id: "spring", timeZone: EAST } });

    expect([await hold("g2", "ada"), await hold("g2", "ben")]).toEqual(["ENTRY_LIMIT_REACHED", "HELD"]);
    const { entriesLeft, nextEntryTime } = await (await clientAs("ada")).campaign.getCampaign({
      campaignId: "spring",
    });
    expect([entriesLeft, nextEntryTime.toISOString().slice(11)]).toEqual([0, "10:00:00.000Z"]);
  });

  it("follows a new time zone at once if nobody has entered", async () => {
    const { campaigns, hold, report } = await startCampaigns({ timeZone: WEST });
    await campaigns.updateCampaign({ campaign: { id: "spring", timeZone: EAST } });

    await hold("g1", "ada");

    expect((await report()).days[0].date > dateAt(Date.now() - 60_000, WEST)).toBe(true);
  });

  it("counts an entry on the day on which it was taken, also when it comes back", async () => {
    const { campaigns, hold, release, report } = await startCampaigns({ timeZone: WEST });
    await hold("g1", "ada");
    await campaigns.updateCampaign({ campaign: { id: "spring", timeZone: EAST } });

    // This ends the day that the change has carried on.
    const { campaign } = campaignKeys("spring");
    const terms = { ...JSON.parse(await redis.client.hget(campaign, "terms")), carriedDay: undefined };
    await redis.client.hset(campaign, "terms", JSON.stringify(terms));
    expect(await hold("g2", "ada")).toBe("HELD");

    await release("g1", { sequence: 3, ended: true });

    expect(await hold("g3", "ada")).toBe("ENTRY_LIMIT_REACHED");
    expect((await report()).days).toMatchObject([
      { entries: 0, players: 0 },
      { entries: 1, players: 1 },
    ]);
  });
});

describe("a hold", () => {
  const attempt = (attemptId, expiresAt = 1000) => ({ attemptId, expireTime: new Date(expiresAt) });

  it("that arrives late opens nothing, after the game's end or its payment", async () => {
    const { hold, release, settle, heldCents } = await startCampaigns({});
    await release("ended", { sequence: 2, ended: true });
    await settle("paid", 9, "ada");

    expect([await hold("ended", "ben"), await hold("paid", "ben"), await heldCents()]).toEqual([
      "ENDED",
      "ENDED",
      0,
    ]);
  });

  it("whose join may yet land outlives a report, and goes once its attempt is over or has expired", async () => {
    const { hold, release, heldCents, report } = await startCampaigns({});
    for (const playerId of ["ada", "ben", "cleo"]) await hold("g", playerId, attempt(playerId));

    await release("g", { sequence: 5, playerIds: ["ada"], attemptId: "ada", readTime: new Date(999) });
    expect(await heldCents()).toBe(3000);
    // An older state of the game doesn't unseat Ada.
    await release("g", { sequence: 4, playerIds: [], attemptId: "ben" });
    expect(await heldCents()).toBe(2000);
    await release("g", { sequence: 7, playerIds: ["ada"], mostCents: 100, readTime: new Date(1000) });

    expect([await heldCents(), (await report()).entries]).toEqual([100, 1]);
  });

  it("that two calls of one player share stays until both attempts are over", async () => {
    const { hold, release, heldCents } = await startCampaigns({});
    for (const id of ["one", "other"]) await hold("g", "ada", attempt(id));

    await release("g", { sequence: 1, attemptId: "one" });
    expect(await heldCents()).toBe(1000);
    await release("g", { sequence: 1, attemptId: "other" });
    expect(await heldCents()).toBe(0);
  });

  it("that is unconfirmed makes its player wait, and isn't taken for a used entry", async () => {
    const { hold, release } = await startCampaigns({});
    await hold("g1", "ada", attempt("one"));

    expect(await hold("g2", "ada", attempt("two"))).toBe("UNAVAILABLE");
    await release("g1", { sequence: 2, playerIds: ["ada"], attemptId: "one" });
    expect(await hold("g2", "ada", attempt("two"))).toBe("ENTRY_LIMIT_REACHED");
  });

  it("is taken for all of a full table or for none, needs top prizes free, and keeps only what the dice can win", async () => {
    const { hold, service, heldCents, report } = await startCampaigns({ budgetCents: 4100 });
    async function holdTable(gameId, ...playerIds) {
      const seat = { campaignId: "spring", gameId, cents: 1000, mostCents: 200, ...attempt(gameId) };
      const { outcomes } = await service.holdSeats({
        seats: playerIds.map((playerId) => ({ ...seat, playerId })),
      });
      return outcomes.map(({ held, reason }) => held || reason);
    }
    await hold("g", "ada");

    expect(await holdTable("t1", "ben", "ada")).toEqual(["", "ENTRY_LIMIT_REACHED"]);
    expect(await holdTable("t2", "ben", "cleo", "dev")).toEqual([true, true, true]);
    expect(await holdTable("t3", "eve", "fay", "gus")).toEqual(Array(3).fill("CAMPAIGN_BUSY"));
    expect([await heldCents(), (await report()).entries]).toEqual([1200, 4]);
  });

  it("is asked about, one caller at a time, until its game has started and its attempts are over", async () => {
    const { hold, release, service } = await startCampaigns({});
    for (const gameId of ["lobby", "started", "unheard"]) await hold(gameId, gameId, attempt(gameId));
    await release("lobby", { sequence: 2, playerIds: ["lobby"], attemptId: "lobby" });
    await release("started", { sequence: 4, playerIds: ["started"], attemptId: "started", mostCents: 100 });
    for (const check of await redis.client.zrange(KEYS.holdChecks, 0, -1))
      await redis.client.zadd(KEYS.holdChecks, 0, check);

    const answers = await Promise.all([service.takeHoldChecks({}), service.takeHoldChecks({})]);

    expect(answers.flatMap(({ checks }) => checks)).toEqual(
      ["lobby", "unheard"].map((gameId) => ({
        campaignId: "spring",
        gameId,
        campaignState: CAMPAIGN_STATE_OPEN,
      })),
    );
  });

  it("is no licence to overspend: a settlement past the budget is refused whole", async () => {
    const { hold, settle, report } = await startCampaigns({ budgetCents: 2999 });
    await hold("other", "cleo");
    await hold("g", "ada");

    await expect(settle("g", 7, "ada", "ben")).rejects.toThrow("SETTLEMENT_CONFLICT");
    expect((await report()).paidCents).toBe(0);
  });

  it("keeps the books right under any order of calls", async () => {
    const { hold, release, settle, report, operator, campaigns, heldCents } = await startCampaigns();
    const [gameId, playerId] = [fc.constantFrom("g1", "g2", "g3"), fc.constantFrom("ada", "ben", "李 雷")];
    const state = fc.record({
      sequence: fc.nat(9),
      attemptId: fc.constantFrom("", "one", "other"),
      readTime: fc.nat(1500).map((ms) => new Date(ms)),
      ended: fc.nat(4).map((n) => n === 0),
      playerIds: fc.uniqueArray(playerId),
      mostCents: fc.option(fc.nat(4000), { nil: undefined }),
    });
    const step = fc.oneof(
      {
        weight: 4,
        arbitrary: fc
          .tuple(gameId, playerId, fc.constantFrom("one", "other").map(attempt))
          .map((args) => () => hold(...args)),
      },
      { weight: 2, arbitrary: fc.tuple(gameId, state).map((args) => () => release(...args)) },
      {
        weight: 1,
        arbitrary: fc
          .tuple(gameId, fc.constantFrom(7, 8), playerId)
          .map((args) => () => settle(...args).catch(String)),
      },
    );

    const property = fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 25 }), async (steps) => {
      await redis.client.flushall();
      await campaigns.createCampaign({ campaign: { ...SPRING, budgetCents: 3500, entriesPerPlayer: 2 } });
      await Promise.all(steps.map((run) => run()));

      expect(await operator.auditLedger({})).toMatchObject({ faults: [] });
      const counts = (await redis.client.hvals(campaignKeys("spring").players)).map(Number);
      expect(counts.filter((count) => count < 1 || count > 2)).toEqual([]);
      expect((await report()).entries).toBe(counts.reduce((sum, count) => sum + count, 0));

      for (const id of ["g1", "g2", "g3"]) await release(id, { sequence: 10, ended: true });
      expect(await heldCents()).toBe(0);
    });
    await fc.assert(property, { seed: 11, numRuns: 20 });
  });
});

it("a campaign's prizes don't count against LADDERS_PRIZE_BUDGET_CENTS", async () => {
  const { hold, settle, anybody } = await startCampaigns({}, { LADDERS_PRIZE_BUDGET_CENTS: "1000" });
  await hold("g", "ada");

  await settle("g", 7, "ada");

  expect((await anybody.getPrizeTable({})).budgetSpent).toBe(false);
});

describe("the audit", () => {
  it.each([
    ["paid", 1, "What campaign spring has paid is 1, but the entries give 1000."],
    ["held", 1, "What campaign spring holds isn't the sum of its holds."],
    ["budget", 1999, "Campaign spring has paid or holds more than its budget of 1999 cents."],
  ])("catches a campaign's wrong `%s`", async (field, value, fault) => {
    const { hold, settle, operator } = await startCampaigns({});
    await settle("paid", 7, "ada");
    await hold("live", "ben");

    await redis.client.hset(campaignKeys("spring").campaign, field, value);

    expect(await operator.auditLedger({})).toMatchObject({ faults: [fault], heldGameIds: ["live"] });
  });
});
