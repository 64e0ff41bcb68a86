import { fetchRecord, playEagerly, verifyRecord } from "@ladders/client";
import { describe, expect, it } from "vitest";
import { sharedStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import {
  GAME_STATUS_ABANDONED,
  GAME_STATUS_FINISHED,
  kindOf,
  outcomeOf,
  setTable,
  shortPayingGame,
} from "../support/table.js";

const stack = sharedStack();

const BEST = [6, 6];
const SLOW = [1, 1];

/** A running game of one player and one bot. */
async function againstBot(request = {}) {
  const table = await setTable(stack, { ...request, seats: 1, start: false, autoStartPlayers: 2 });
  const [player] = table.players;
  const { game } = await player.game.addBot({ gameId: table.gameId });
  return { ...table, player, botId: game.seats[1].playerId };
}

describe("AddBot", () => {
  it("is for a seated player or an operator, while there is a seat", async () => {
    const { gameId, operator, players, read } = await setTable(stack, { seats: 3, start: false });
    const addAs = (client) => outcomeOf(client.game.addBot({ gameId }));

    expect(await addAs(await stack.newPlayer())).toBe("NOT_IN_GAME");
    const outcomes = await Promise.all([operator, players[0], players[1]].map(addAs));

    expect(outcomes.toSorted()).toEqual(["GAME_FULL", "OK", "OK"]);
    expect((await read()).seats.map(({ bot }) => bot)).toEqual([false, false, false, true, true]);
  });

  it("is refused in a campaign's game, even to an operator", async () => {
    const { lobby, operator } = await openCampaign(stack);

    await expect(operator.game.addBot({ gameId: await lobby() })).rejects.toMatchObject({
      reason: "INVALID_REQUEST",
      metadata: { field: "game_id" },
    });
  });
});

describe.concurrent("a bot", () => {
  it("has fair dice, which the record proves", async ({ expect }) => {
    const { gameId, player, operator, roll, read } = await againstBot();

    await roll(player, 1);
    await roll(player, 2, { wait: true });
    await operator.game.cancelGame({ gameId });

    expect((await read()).seats[1].moves).toBeGreaterThan(0);
    expect(verifyRecord(await fetchRecord(stack.anonymous, gameId))).toMatchObject({ valid: true });
  });

  it("that wins is neither paid nor owed anything, and nor is anybody else", async ({ expect }) => {
    const { gameId, player, operator, botId, allEvents } = await againstBot(shortPayingGame(SLOW, BEST));

    const ended = await playEagerly(player, gameId);

    expect(ended).toMatchObject({ status: GAME_STATUS_FINISHED, winnerIds: [botId], payouts: [] });
    expect(kindOf((await allEvents()).at(-1))).toBe("gameFinished");
    const { games: unpaid } = await operator.game.listGames({ unpaid: true, pageSize: 100 });
    expect(unpaid.map(({ id }) => id)).not.toContain(gameId);
    for (const playerId of [botId, player.playerId])
      expect(await operator.prize.getWallet({ playerId })).toMatchObject({ currencies: [] });
  });

  it("that ties leaves the player their whole prize", async ({ expect }) => {
    const { gameId, player, botId } = await againstBot(shortPayingGame(BEST, BEST));

    const { winnerIds, payouts } = await playEagerly(player, gameId);

    expect(winnerIds.toSorted()).toEqual([botId, player.playerId].toSorted());
    expect(payouts).toMatchObject([{ playerId: player.playerId, totalCents: 101_000 }]);
  });

  it("doesn't play on once the last player has left", async ({ expect }) => {
    const { gameId, player } = await againstBot();

    expect((await player.game.leaveGame({ gameId })).game.status).toBe(GAME_STATUS_ABANDONED);
  });

  it("has no list of games, and no token speaks for it", async ({ expect }) => {
    const { gameId, operator, botId } = await againstBot();
    const impostor = stack.anonymous.withToken(await stack.mintToken({ sub: botId }));

    expect((await operator.game.listGames({ playerId: botId })).games).toEqual([]);
    expect(await outcomeOf(impostor.game.roll({ gameId }))).toBe("TOKEN_INVALID");
    expect(await outcomeOf(impostor.prize.getWallet({}))).toBe("TOKEN_INVALID");
  });
});

describe("a campaign's bots_after", () => {
  const botsAfter = { seconds: 1, nanos: 0 };

  it("gives a lone player a bot, which takes no entry", async () => {
    const { campaignId, operator, report } = await openCampaign(stack, { botsAfter });
    const player = await stack.newPlayer();
    const gameId = (await player.game.quickJoin({ campaignId })).game.id;
    const read = async () => (await player.game.getGame({ gameId })).game;

    await expect.poll(read).toMatchObject({ botsAfter, seats: [{ bot: false }, { bot: true }] });
    expect((await read()).autoStartTime).toBeDefined();
    expect(await report()).toMatchObject({ entries: 1, players: 1 });

    expect((await player.game.leaveGame({ gameId })).game.status).toBe(GAME_STATUS_ABANDONED);
    expect(await report()).toMatchObject({ entries: 0 });
    expect((await operator.prize.auditLedger({})).heldGameIds).not.toContain(gameId);
  });

  it("is only for quick games, has limits, and can be taken back", async () => {
    const { campaignId, operator, lobby, update } = await openCampaign(stack, { botsAfter });

    expect((await operator.game.getGame({ gameId: await lobby() })).game.botsAfter).toBeUndefined();
    for (const bad of [{}, { nanos: 999e6 }, { seconds: -5 }, { seconds: 601 }])
      await expect(update({ botsAfter: bad })).rejects.toThrow(
        "campaign.bots_after must be from 1 s to 10 min",
      );
    expect((await update({ title: "Spring" })).campaign.botsAfter).toEqual(botsAfter);

    await update({ botsAfter: undefined });
    const player = await stack.newPlayer();
    expect((await player.game.quickJoin({ campaignId })).game.botsAfter).toBeUndefined();
  });
});
