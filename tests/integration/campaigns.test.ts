import {
  fetchRecord,
  formatRecord,
  parseRecord,
  playEagerly,
  proto,
  signUp,
  verifyRecord,
} from "@ladders/client";
import { describe, expect, it } from "vitest";
import { sharedStack } from "../stack/index.js";
import { openCampaign, SMALL_TABLE, TOP_PRIZE_CENTS } from "../support/campaign.js";
import { GAME_STATUS_RUNNING, onBoard, outcomeOf, withClock } from "../support/table.js";

const stack = sharedStack();

const { CAMPAIGN_STATE_SPENT } = proto.CampaignState;
const BEST = [6, 6];
const SLOW = [3, 3, 3, 3];

const newPlayers = (count) => Promise.all(Array.from({ length: count }, () => stack.newPlayer()));
const join = (player, gameId) => outcomeOf(player.game.joinGame({ gameId }));
const isHeld = async (operator, gameId) =>
  (await operator.prize.auditLedger({})).heldGameIds.includes(gameId);

/** Seats a new player for each script, and starts the game. */
async function startGame(campaign, scripts, request = {}) {
  const gameId = await campaign.lobby(scripts, request);
  const players = await newPlayers(scripts.length);
  for (const player of players) await player.game.joinGame({ gameId });
  await campaign.operator.game.startGame({ gameId });

  const finish = async () => (await Promise.all(players.map((player) => playEagerly(player, gameId))))[0];
  return { gameId, players, finish };
}

describe("a campaign's game", () => {
  it("pays by the campaign's table, under its id, and has a record that verifies", async () => {
    const campaign = await openCampaign(stack);
    const { campaignId, operator } = campaign;
    const { gameId, players, finish } = await startGame(campaign, [BEST, SLOW]);

    const game = await finish();

    const payout = { campaignId, totalCents: TOP_PRIZE_CENTS };
    expect(game).toMatchObject({ campaignId, prizeTable: SMALL_TABLE, payouts: [payout] });
    expect((await players[0].prize.listPayouts({})).payouts).toMatchObject([payout]);
    const figures = { paidCents: TOP_PRIZE_CENTS, games: 1, entries: 2, players: 2 };
    expect(await campaign.report()).toMatchObject(figures);
    expect(await isHeld(operator, gameId)).toBe(false);
    const record = parseRecord(formatRecord(await fetchRecord(stack.anonymous, gameId)));
    expect(verifyRecord(record)).toMatchObject({ valid: true });
  });

  it("keeps the table that it was created with", async () => {
    const campaign = await openCampaign(stack);
    const { finish } = await startGame(campaign, [BEST, SLOW]);

    await campaign.update({ prizeTable: { winnerCents: 7 } });
    const later = await startGame(campaign, [BEST, SLOW]);

    expect((await finish()).payouts).toMatchObject([{ totalCents: TOP_PRIZE_CENTS }]);
    expect((await later.finish()).payouts).toMatchObject([{ totalCents: 7 }]);
  });

  it("is made only by an operator, and refused rather than made practice", async () => {
    const { campaignId, operator } = await openCampaign(stack);
    const player = await stack.newPlayer();

    expect(await outcomeOf(player.game.createGame({ campaignId }))).toBe("NOT_ALLOWED");
    expect(await outcomeOf(operator.game.createGame({ campaignId: "nowhere" }))).toBe("CAMPAIGN_NOT_FOUND");
    for (const request of [onBoard(), { payPrizes: false }, { mode: proto.GameMode.GAME_MODE_TURN_BASED }]) {
      await expect(operator.game.createGame({ campaignId, ...request })).rejects.toMatchObject({
        reason: "INVALID_REQUEST",
        metadata: { field: "campaign_id" },
      });
    }
  });

  it("takes guests only if the campaign does", async () => {
    const campaign = await openCampaign(stack);
    const gameId = await campaign.lobby();
    const guest = await signUp(stack.anonymous, "Gus");

    expect(await join(guest, gameId)).toBe("NOT_ALLOWED");
    await campaign.update({ allowGuests: true });
    expect(await join(guest, gameId)).toBe("OK");
  });

  it.each([
    ["is paused", { paused: true }],
    ["has ended", { startTime: new Date(1000), endTime: new Date(2000) }],
    ["has yet to start", { startTime: new Date("2999-01-01") }],
  ])("takes nobody new while the campaign %s, and is still paid", async (_, changes) => {
    const campaign = await openCampaign(stack);
    const { campaignId, operator } = campaign;
    const { gameId, players, finish } = await startGame(campaign, [BEST, SLOW]);
    const latecomer = await stack.newPlayer();

    await campaign.update(changes);

    expect(await join(latecomer, gameId)).toBe("CAMPAIGN_NOT_OPEN");
    expect(await outcomeOf(latecomer.game.quickJoin({ campaignId }))).toBe("CAMPAIGN_NOT_OPEN");
    expect(await outcomeOf(operator.game.createGame({ campaignId }))).toBe("CAMPAIGN_NOT_OPEN");
    expect(await join(players[0], gameId)).toBe("OK");
    expect((await finish()).payouts).toHaveLength(1);
  });
});

describe("the budget", () => {
  it("seats no more players than it could pay, however many race for it", async () => {
    const campaign = await openCampaign(stack, { budgetCents: 4 * TOP_PRIZE_CENTS - 1 });
    const gameIds = await Promise.all([1, 2, 3, 4].map(() => campaign.lobby()));

    const outcomes = await Promise.all(
      (await newPlayers(20)).map((player, index) => join(player, gameIds[index % 4])),
    );

    expect(outcomes.toSorted()).toEqual([...Array(17).fill("CAMPAIGN_BUSY"), "OK", "OK", "OK"]);
    expect(await campaign.report()).toMatchObject({ entries: 3, players: 3 });
  });

  it("pays tied winners in full to its last cent, and is then spent, for earlier lobbies too", async () => {
    const campaign = await openCampaign(stack, { budgetCents: 2 * TOP_PRIZE_CENTS });
    const { campaignId } = campaign;
    const earlierId = await campaign.lobby();
    const { finish } = await startGame(campaign, [BEST, BEST]);
    const player = await stack.newPlayer();
    expect(await join(player, earlierId)).toBe("CAMPAIGN_BUSY");

    await finish();

    expect(await campaign.report()).toMatchObject({
      paidCents: 2 * TOP_PRIZE_CENTS,
      campaign: { state: CAMPAIGN_STATE_SPENT },
    });
    expect(await join(player, earlierId)).toBe("CAMPAIGN_SPENT");
    expect(await outcomeOf(player.game.quickJoin({ campaignId }))).toBe("CAMPAIGN_SPENT");
    await campaign.update({ budgetCents: 4 * TOP_PRIZE_CENTS });
    expect(await join(player, earlierId)).toBe("OK");
  });

  it("holds for a started game what its dice can still win, whoever leaves, and for a latecomer too", async () => {
    const campaign = await openCampaign(stack);
    const lowerTo = (budgetCents) => outcomeOf(campaign.update({ budgetCents }));
    const paid = TOP_PRIZE_CENTS;
    await (await startGame(campaign, [BEST, SLOW])).finish();

    // Two could tie for $30 each; the third would win $10 only if they left.
    const scripts = [[4, 4, 4], [4, 4, 4], SLOW, BEST];
    const gameId = await campaign.lobby(scripts);
    const players = await newPlayers(4);
    for (const player of players.slice(0, 3)) await player.game.joinGame({ gameId });
    expect(await lowerTo(paid + 3 * TOP_PRIZE_CENTS - 1)).toBe("INVALID_REQUEST");

    await campaign.operator.game.startGame({ gameId });
    await expect.poll(() => lowerTo(paid + 6000)).toBe("OK");
    expect(await lowerTo(paid + 5999)).toBe("INVALID_REQUEST");

    await campaign.update({ budgetCents: 1_000_000 });
    await players[3].game.joinGame({ gameId });
    await expect.poll(() => lowerTo(paid + TOP_PRIZE_CENTS)).toBe("OK");
    expect(await lowerTo(paid + TOP_PRIZE_CENTS - 1)).toBe("INVALID_REQUEST");

    const [game] = await Promise.all(players.map((player) => playEagerly(player, gameId)));
    expect(game.payouts).toMatchObject([{ playerId: players[3].playerId, totalCents: TOP_PRIZE_CENTS }]);
  });

  it("gets back what was held for a game that its players deserted, which keeps their entries", async () => {
    const campaign = await openCampaign(stack, { entriesPerPlayer: 1 });
    const { gameId, players } = await startGame(campaign, [BEST, BEST], withClock(100));

    await expect.poll(() => isHeld(campaign.operator, gameId)).toBe(false);

    expect(await campaign.report()).toMatchObject({ paidCents: 0, games: 1, entries: 2 });
    expect(await campaign.entriesLeft(players[0])).toBe(0);
  });
});

describe("an entry", () => {
  it("is taken once, whatever a player repeats or races for", async () => {
    const campaign = await openCampaign(stack, { entriesPerPlayer: 2 });
    const gameIds = await Promise.all([1, 2, 3, 4].map(() => campaign.lobby()));
    const player = await stack.newPlayer();

    const outcomes = await Promise.all([...gameIds, ...gameIds].map((gameId) => join(player, gameId)));

    expect(outcomes.toSorted()).toEqual([...Array(4).fill("ENTRY_LIMIT_REACHED"), ...Array(4).fill("OK")]);
    expect(await campaign.report()).toMatchObject({ entries: 2, players: 1 });
  });

  it("comes back to a player who leaves the lobby, but not the game", async () => {
    const campaign = await openCampaign(stack, { entriesPerPlayer: 1 });
    const gameId = await campaign.lobby();
    const [ann, ben] = await newPlayers(2);
    await ben.game.joinGame({ gameId });

    await ann.game.joinGame({ gameId });
    await ann.game.leaveGame({ gameId });
    expect([await campaign.entriesLeft(ann), await campaign.entriesLeft(ben)]).toEqual([1, 0]);

    await ann.game.joinGame({ gameId });
    await ann.game.startGame({ gameId });
    await ann.game.leaveGame({ gameId });
    await ben.game.leaveGame({ gameId });
    expect([await campaign.entriesLeft(ann), await isHeld(campaign.operator, gameId)]).toEqual([0, false]);
  });

  it("comes back to everybody when an operator cancels the game", async () => {
    const campaign = await openCampaign(stack, { entriesPerPlayer: 1 });
    const { gameId, players } = await startGame(campaign, [BEST, SLOW]);

    await campaign.operator.game.cancelGame({ gameId });

    expect(await Promise.all(players.map(campaign.entriesLeft))).toEqual([1, 1]);
    expect(await campaign.report()).toMatchObject({ games: 0, entries: 0, players: 0 });
    expect(await isHeld(campaign.operator, gameId)).toBe(false);
  });

  it("that was taken for a join which never landed comes back by itself, and costs a retry nothing", async () => {
    const campaign = await openCampaign(stack, { entriesPerPlayer: 1 });
    const gameId = await campaign.lobby();
    const [retrier, quitter, ben] = await newPlayers(3);
    const service = await stack.service();
    const seat = { campaignId: campaign.campaignId, gameId, cents: TOP_PRIZE_CENTS };
    await service.campaign.holdSeats({
      seats: [retrier, quitter].map(({ playerId }) => ({ ...seat, playerId })),
    });
    expect(await campaign.entriesLeft(quitter)).toBe(0);

    for (const player of [retrier, ben]) await player.game.joinGame({ gameId });

    await expect.poll(() => campaign.entriesLeft(quitter)).toBe(1);
    expect(await campaign.report()).toMatchObject({ entries: 2 });
  });

  it("comes back to those who lose the race for a seat", async () => {
    const campaign = await openCampaign(stack, { entriesPerPlayer: 1 });
    const gameId = await campaign.lobby();
    const players = await newPlayers(12);

    const outcomes = await Promise.all(players.map((player) => join(player, gameId)));

    expect(outcomes.toSorted()).toEqual([...Array(7).fill("GAME_FULL"), ...Array(5).fill("OK")]);
    expect(await Promise.all(players.map(campaign.entriesLeft))).toEqual(
      outcomes.map((outcome) => (outcome === "OK" ? 0 : 1)),
    );
  });
});

describe("QuickJoin", () => {
  it("seats a crowd with one entry each, apart from other campaigns and from ordinary games", async () => {
    const [campaign, other] = [await openCampaign(stack, { entriesPerPlayer: 1 }), await openCampaign(stack)];
    const { campaignId } = campaign;
    const players = await newPlayers(30);
    const quickJoin = async (player, request) => (await player.game.quickJoin(request)).game;

    const games = await Promise.all(
      [...players, players[0]].map((player) => quickJoin(player, { campaignId })),
    );

    expect(new Set(games.map(({ id }) => id)).size).toBe(6);
    expect(games.at(-1).id).toBe(games[0].id);
    expect(await campaign.report()).toMatchObject({ entries: 30, players: 30 });
    expect(await quickJoin(players[0], { campaignId: other.campaignId })).toMatchObject({
      campaignId: other.campaignId,
    });
    expect((await campaign.operator.game.listGames({ campaignId })).games).toHaveLength(6);
  });

  it("seats the rest of a crowd at full tables when some in it have no entry left", async () => {
    const campaign = await openCampaign(stack, { entriesPerPlayer: 1 });
    const { campaignId } = campaign;
    const { players: spent } = await startGame(campaign, [SLOW, SLOW, SLOW]);
    const crowd = (await newPlayers(15)).flatMap((player, index) => [
      player,
      ...(index % 4 ? [] : spent.splice(0, 1)),
    ]);

    const outcomes = await Promise.all(
      crowd.map((player) => outcomeOf(player.game.quickJoin({ campaignId }))),
    );

    expect(outcomes.toSorted()).toEqual([...Array(3).fill("ENTRY_LIMIT_REACHED"), ...Array(15).fill("OK")]);
    expect(await campaign.report()).toMatchObject({ entries: 18 });
  });

  it("leaves everybody who hangs up with a seat or with their entry", async () => {
    const campaign = await openCampaign(stack, { entriesPerPlayer: 1 });
    const { campaignId } = campaign;
    const players = await newPlayers(40);

    await Promise.allSettled(
      players.map((player, index) =>
        player.game.quickJoin({ campaignId }, { signal: AbortSignal.timeout(3 * index) }),
      ),
    );

    async function seatsAndEntries(player) {
      const { games } = await player.game.listGames({ playerId: player.playerId });
      return games.length + (await campaign.entriesLeft(player));
    }
    await expect.poll(() => Promise.all(players.map(seatsAndEntries))).toEqual(Array(40).fill(1));
  });

  it("gives its games the campaign's time for a move, which an operator's own game may overrule", async () => {
    const { campaignId, operator, lobby } = await openCampaign(stack, { turnTimeout: { seconds: 20 } });
    const secondsOf = async (gameId) => (await operator.game.getGame({ gameId })).game.turnTimeout.seconds;

    const { game } = await (await stack.newPlayer()).game.quickJoin({ campaignId });

    const gameIds = [game.id, await lobby(), await lobby([], withClock(30_000))];
    expect(await Promise.all(gameIds.map(secondsOf))).toEqual([20, 20, 30]);
  });

  it("tells a player who waits alone that the campaign is paused, and gives their entry back", async () => {
    const campaign = await openCampaign(stack, { entriesPerPlayer: 1 });
    const player = await stack.newPlayer();
    const { game } = await player.game.quickJoin({ campaignId: campaign.campaignId });

    await campaign.update({ paused: true });

    expect(await playEagerly(player, game)).toMatchObject({
      abandonReason: "The campaign is paused",
      abandonCode: "CAMPAIGN_PAUSED",
    });
    await expect.poll(() => campaign.entriesLeft(player)).toBe(1);
  });

  it("passes over an open lobby whose table the campaign can no longer cover", async () => {
    const campaign = await openCampaign(stack);
    const { campaignId } = campaign;
    const player = await stack.newPlayer();
    const { game: rich } = await player.game.quickJoin({ campaignId });
    await player.game.leaveGame({ gameId: rich.id });

    await campaign.update({ prizeTable: { winnerCents: 100 }, budgetCents: 1000 });

    expect((await player.game.quickJoin({ campaignId })).game.prizeTable).toEqual({
      winnerCents: 100,
      bumperCents: [],
    });
  });
});

describe("a campaign's customers", () => {
  it("are in no public list, though an operator finds their games among the unlisted", async () => {
    const campaign = await openCampaign(stack);
    const { gameId } = await startGame(campaign, [BEST, SLOW]);
    const idsFor = async (caller, request) =>
      (await caller.game.listGames({ ...request, pageSize: 100 })).games.map(({ id }) => id);

    expect(await idsFor(stack.anonymous, {})).not.toContain(gameId);
    expect(await idsFor(stack.anonymous, { status: GAME_STATUS_RUNNING })).not.toContain(gameId);
    expect(await idsFor(campaign.operator, { unlisted: true })).toContain(gameId);
  });

  it("get no seat and no invitation under an id that holds an e-mail address, and still have their wallets", async () => {
    const campaign = await openCampaign(stack, { entriesPerPlayer: 1 });
    const ada = stack.anonymous.withToken(await stack.mintToken({ sub: "ada@shop.example" }));
    const refusal = { reason: "NOT_ALLOWED", message: expect.stringContaining("LADDERS_OIDC_ID_CLAIM") };

    await expect(ada.game.quickJoin({ campaignId: campaign.campaignId })).rejects.toMatchObject(refusal);
    await expect(ada.game.joinGame({ gameId: await campaign.lobby() })).rejects.toMatchObject(refusal);
    await expect(campaign.lobby([], { invitedPlayerIds: ["ada@shop.example"] })).rejects.toThrow(
      "e-mail address",
    );
    expect(await campaign.entriesLeft(ada)).toBe(1);
    expect(await ada.prize.getWallet({})).toMatchObject({ playerId: "ada@shop.example" });
  });

  it.each([
    [false, [{ totalCents: TOP_PRIZE_CENTS }], 0],
    [true, [], 1],
  ])(
    "with void_prizes %s, are paid %j for a piece that is home when the game is cancelled",
    async (voidPrizes, payouts, entriesLeft) => {
      const campaign = await openCampaign(stack, { entriesPerPlayer: 1 });
      const { gameId, players } = await startGame(campaign, [BEST, SLOW]);
      for (const player of [...players, players[0]]) await player.game.roll({ gameId });

      await campaign.operator.game.cancelGame({ gameId, voidPrizes });

      expect((await playEagerly(players[0], gameId)).payouts).toMatchObject(payouts);
      expect(await campaign.entriesLeft(players[1])).toBe(entriesLeft);
      expect(verifyRecord(await fetchRecord(stack.anonymous, gameId))).toMatchObject({ valid: true });
    },
  );
});
