import { followGame } from "@ladders/client";
import { describe, expect, it } from "vitest";
import { sharedStack } from "../stack/index.js";
import {
  GAME_STATUS_ABANDONED,
  GAME_STATUS_RUNNING,
  kindOf,
  outcomeOf,
  setTable,
  shortPayingGame,
} from "../support/table.js";

const stack = sharedStack();

describe("seats", () => {
  it("go to exactly 5 of 20 who join at once", async () => {
    const table = await setTable(stack, { seats: 0, start: false });

    const outcomes = await Promise.all(Array.from({ length: 20 }, () => outcomeOf(table.seat("Ann"))));

    expect(outcomes.sort()).toEqual([...Array(15).fill("GAME_FULL"), ...Array(5).fill("OK")]);
    expect((await table.read()).seats).toHaveLength(5);
  });

  it("go to both who join at once for the last two", async () => {
    const table = await setTable(stack, { seats: 3, start: false });

    expect(await Promise.all(["Dev", "Eve"].map((name) => outcomeOf(table.seat(name))))).toEqual([
      "OK",
      "OK",
    ]);
  });

  it("keep the first client seed when a player joins again", async () => {
    const { gameId, players, read } = await setTable(stack);
    const before = await read();

    const { game } = await players[0].game.joinGame({ gameId, clientSeed: "luckier" });

    expect(game).toEqual({ ...before, serverTime: game.serverTime });
    expect(game.seats[0].clientSeed).toMatch(/^[\da-f]{32}$/);
  });

  it("are lost for good by leaving a running game", async () => {
    const { gameId, players, roll } = await setTable(stack);
    await players[0].game.leaveGame({ gameId });

    expect(await outcomeOf(players[0].game.leaveGame({ gameId }))).toBe("OK");
    expect(await outcomeOf(players[0].game.joinGame({ gameId }))).toBe("JOIN_CLOSED");
    expect(await outcomeOf(roll(players[0]))).toBe("NOT_IN_GAME");
  });
});

describe("StartGame", () => {
  it("needs two players, and one of them or an operator to ask", async () => {
    const { gameId, players, seat, roll } = await setTable(stack, { seats: 1, start: false });
    const stranger = await stack.newPlayer();

    expect(await outcomeOf(players[0].game.startGame({ gameId }))).toBe("NOT_ENOUGH_PLAYERS");
    const ben = await seat("Ben");
    expect(await outcomeOf(roll(ben, 1, { wait: true }))).toBe("GAME_NOT_STARTED");
    expect(await outcomeOf(stranger.game.startGame({ gameId }))).toBe("NOT_IN_GAME");
    expect((await ben.game.startGame({ gameId })).game).toMatchObject({
      status: GAME_STATUS_RUNNING,
      round: 1,
      joinable: true,
    });
  });
});

describe("CancelGame", () => {
  it("with void_prizes abandons a game even with a player on the final cell, and logs who and why", async () => {
    const { gameId, operator, players, playRound, roll, allEvents } = await setTable(
      stack,
      shortPayingGame([6, 6], [1, 1]),
    );
    await playRound();
    await roll(players[0]);
    const views = followGame(stack.anonymous, gameId);
    await views.next();

    const { game } = await operator.game.cancelGame({ gameId, reason: "A test", voidPrizes: true });
    await operator.game.cancelGame({ gameId, reason: "Again" });

    expect(game).toMatchObject({ status: GAME_STATUS_ABANDONED, winnerIds: [], abandonReason: "A test" });
    expect((await views.next()).value.game).toEqual({ ...game, serverTime: expect.any(Date) });
    await views.return();

    const last = (await allEvents()).at(-1);
    expect([kindOf(last), last.event.value.cancelledBy]).toEqual(["gameAbandoned", "staff"]);
    expect((await players[0].prize.getWallet({})).currencies).toEqual([]);
  });

  it("leaves a finished game alone", async () => {
    const { gameId, operator, playRound } = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
    await playRound();
    await playRound();

    expect(await outcomeOf(operator.game.cancelGame({ gameId }))).toBe("GAME_OVER");
  });
});
