import { playEagerly, proto } from "@ladders/client";
import { describe, expect, it } from "vitest";
import { sharedStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import {
  GAME_STATUS_LOBBY,
  GAME_STATUS_RUNNING,
  onBoard,
  outcomeOf,
  setTable,
  shortPayingGame,
  withClock,
} from "../support/table.js";

const stack = sharedStack();

/** A game that an operator has cancelled, after seating its players and bots. */
async function endedGame({ bots = 0, ...request } = {}) {
  const table = await setTable(stack, { ...request, start: false });
  const { gameId, operator } = table;
  for (let bot = 0; bot < bots; bot++) await operator.game.addBot({ gameId });
  const { game } = await operator.game.cancelGame({ gameId });

  return {
    ...table,
    game,
    rematch: async (player) => (await player.game.rematch({ gameId })).game,
    offerTo: async (client) => (await client.game.getGame({ gameId })).rematch,
  };
}

describe("Rematch", () => {
  it("seats all who ask at once, and ask again, at one table like the old one, which then starts", async () => {
    const { game, players, rematch } = await endedGame({
      seats: 3,
      bots: 2,
      mode: proto.GameMode.GAME_MODE_TURN_BASED,
      boardSource: { $case: "boardName", value: "quick" },
      rules: { rollAgain: true },
      tableRules: { bump: true },
      ...withClock(90_000),
    });

    const answers = await Promise.all([...players, ...players].map(rematch));

    expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
    const next = await rematch(players[0]);
    const { mode, board, rules, tableRules, turnTimeout, practiceReason } = game;
    expect(next).toMatchObject({ mode, board, rules, tableRules, turnTimeout, practiceReason });
    expect(next).toMatchObject({ status: GAME_STATUS_RUNNING, unlisted: true });
    expect(next.diceCommitment).not.toBe(game.diceCommitment);
    expect(next.seats.map(({ name }) => name).toSorted()).toEqual(
      game.seats.map(({ name }) => name).toSorted(),
    );
  });

  it("tells only the old game's players of the table, and opens another once that has ended", async () => {
    const { players, operator, rematch, offerTo } = await endedGame({ bots: 1 });
    const [ann, ben] = players;
    const stranger = await stack.newPlayer();
    expect(await offerTo(ben)).toBeUndefined();

    const first = await rematch(ann);

    expect(await offerTo(ben)).toMatchObject({
      id: first.id,
      status: GAME_STATUS_LOBBY,
      seats: [{ name: "Ann" }, { bot: true }],
    });
    expect(await Promise.all([stranger, stack.anonymous].map(offerTo))).toEqual([undefined, undefined]);
    expect(await outcomeOf(rematch(stranger))).toBe("NOT_IN_GAME");

    await operator.game.cancelGame({ gameId: first.id });
    expect(await offerTo(ben)).toBeUndefined();
    expect((await rematch(ben)).id).not.toBe(first.id);
  });

  it("doesn't wait for ever, and refuses somebody who comes too late", async () => {
    const { players, rematch } = await endedGame({ bots: 1, mode: proto.GameMode.GAME_MODE_TURN_BASED });

    await players[0].game.startGame({ gameId: (await rematch(players[0])).id });

    expect(await outcomeOf(rematch(players[1]))).toBe("JOIN_CLOSED");
  });

  it("pays on the same board after a standard game", async () => {
    const { game, players, rematch } = await endedGame({ boardSource: undefined });

    expect(await rematch(players[0])).toMatchObject({ paysPrizes: true, board: game.board });
  });

  it("doesn't pay again what only an operator can make pay, nor turn practice into a paying game", async () => {
    const won = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
    await Promise.all(won.players.map((player) => playEagerly(player, won.gameId)));
    const { game } = await won.players[0].game.rematch({ gameId: won.gameId });
    expect(game).toMatchObject({ paysPrizes: false, scriptedSeats: [], board: { size: 12 } });

    const richBoard = onBoard({
      snakes: Array.from({ length: 8 }, (_, index) => ({ head: 50 + index, tail: 30 + index })),
      ladders: Array.from({ length: 8 }, (_, index) => ({ bottom: 1 + index, top: 92 + index })),
    });
    for (const request of [
      { ...richBoard, payPrizes: true },
      { boardSource: undefined, payPrizes: false },
      { boardSource: undefined, payPrizes: true, ...withClock(1000) },
    ]) {
      const { players, rematch } = await endedGame(request);
      expect((await rematch(players[0])).paysPrizes).toBe(false);
    }
  });

  it("doesn't wait for a player who left the game", async () => {
    const { gameId, players, operator } = await setTable(stack, { seats: 3 });
    const [ann, ben, cat] = players;
    await cat.game.leaveGame({ gameId });
    await operator.game.cancelGame({ gameId });

    await ann.game.rematch({ gameId });

    expect((await ben.game.rematch({ gameId })).game.status).toBe(GAME_STATUS_RUNNING);
  });

  it("keeps a table for invited players to them", async () => {
    const [ann, ben] = await Promise.all([stack.newPlayer(), stack.newPlayer()]);
    const invitedPlayerIds = [ann.playerId, ben.playerId];
    const { gameId, operator } = await setTable(stack, { seats: 0, start: false, invitedPlayerIds });
    await ann.game.joinGame({ gameId });
    await operator.game.cancelGame({ gameId });

    expect((await ann.game.rematch({ gameId })).game.invitedPlayerIds).toEqual(invitedPlayerIds);
  });

  it("is refused before the end, and after a campaign's game", async () => {
    const running = await setTable(stack);
    const { campaignId } = await openCampaign(stack);
    const ofCampaign = await endedGame({ ...shortPayingGame(), campaignId });

    await expect(running.players[0].game.rematch({ gameId: running.gameId })).rejects.toThrow("hasn't ended");
    await expect(ofCampaign.rematch(ofCampaign.players[0])).rejects.toThrow("names a campaign's game");
  });
});
