import { followGame } from "@ladders/client";
import { afterAll, describe, expect, it } from "vitest";
import { startStack } from "../stack/index.js";
import {
  GAME_STATUS_ABANDONED,
  GAME_STATUS_LOBBY,
  GAME_STATUS_RUNNING,
  outcomeOf,
  setTable,
} from "../support/table.js";

// Lists and the open quick game belong to a whole server, so these tests have one to themselves.
const stack = await startStack({ replicas: { game: 2, web: 0 } });
afterAll(stack.stop);

const newPlayers = (count) => Promise.all(Array.from({ length: count }, () => stack.newPlayer()));
const quickJoin = async (player) => (await player.game.quickJoin({})).game;

describe("ListGames", async () => {
  const list = async (request, caller = stack.anonymous) => {
    const { games, nextPageToken } = await caller.game.listGames(request);
    return { ids: games.map(({ id }) => id), nextPageToken };
  };

  const lobby = await setTable(stack, { start: false });
  const running = await setTable(stack);
  const unlisted = await setTable(stack, { unlisted: true });
  const ended = await setTable(stack);
  await ended.operator.game.cancelGame({ gameId: ended.gameId });

  it("pages through the listed games, newest first", async () => {
    const firstPage = await list({ pageSize: 2 });

    expect(firstPage.ids).toEqual([ended.gameId, running.gameId]);
    expect(await list({ pageSize: 2, pageToken: firstPage.nextPageToken })).toEqual({
      ids: [lobby.gameId],
      nextPageToken: "",
    });
    expect((await list({ pageSize: 3 })).nextPageToken).toBe("");
  });

  it("filters by status", async () => {
    const lists = await Promise.all(
      [GAME_STATUS_LOBBY, GAME_STATUS_RUNNING, GAME_STATUS_ABANDONED].map((status) => list({ status })),
    );

    expect(lists.map(({ ids }) => ids)).toEqual([[lobby.gameId], [running.gameId], [ended.gameId]]);
  });

  it("finds a player's unlisted and ended games, but not a lobby that they left", async () => {
    const [ann] = ended.players;
    for (const { gameId } of [lobby, unlisted]) await ann.game.joinGame({ gameId });
    await ann.game.leaveGame({ gameId: lobby.gameId });
    const { playerId } = ann;

    expect((await list({ playerId }, ann)).ids).toEqual([ended.gameId, unlisted.gameId]);
    expect(await list({ playerId, status: GAME_STATUS_RUNNING, pageSize: 1 }, ended.operator)).toMatchObject({
      ids: [unlisted.gameId],
    });
  });

  it("leaves out empty tables if asked to", async () => {
    const empty = await setTable(stack, { seats: 0, start: false });
    const request = { status: GAME_STATUS_LOBBY, pageSize: 1 };

    expect((await list(request)).ids).toEqual([empty.gameId]);
    expect((await list({ ...request, occupied: true })).ids).toEqual([lobby.gameId]);
  });

  it.each([{ status: 9 }, { pageSize: -1 }, { pageToken: "+" }])("refuses %j", async (request) => {
    expect(await outcomeOf(list(request))).toBe("INVALID_REQUEST");
  });
});

describe("QuickJoin", () => {
  it("fills whole games when 20 players ask twice at once through two replicas", async () => {
    const players = await newPlayers(20);

    const answers = await Promise.all(
      players.map((player) => Promise.all([quickJoin(player), quickJoin(player)])),
    );

    for (const [one, other] of answers) expect(other.id).toBe(one.id);
    const ids = [...new Set(answers.map(([game]) => game.id))];
    const games = await Promise.all(
      ids.map(async (gameId) => (await stack.anonymous.game.getGame({ gameId })).game),
    );
    expect(games.map(({ status, seats, paysPrizes }) => [status, seats.length, paysPrizes])).toEqual(
      Array(4).fill([GAME_STATUS_RUNNING, 5, true]),
    );
  });

  it("returns a player's live game, and seats them afresh once they have left it", async () => {
    const players = await newPlayers(5);
    const [{ id: gameId }] = await Promise.all(players.map(quickJoin));
    expect((await quickJoin(players[0])).id).toBe(gameId);

    await players[0].game.leaveGame({ gameId });
    const next = await quickJoin(players[0]);
    expect(next).toMatchObject({ status: GAME_STATUS_LOBBY, quick: true, autoStartTime: undefined });
    await players[0].game.leaveGame({ gameId: next.id });
  });

  it("returns the live quick game that a player joined by its id", async () => {
    const [host, ...friends] = await newPlayers(5);
    const { id: gameId } = await quickJoin(host);
    await Promise.all(friends.map((friend) => friend.game.joinGame({ gameId })));

    expect(await quickJoin(friends[0])).toMatchObject({ id: gameId, status: GAME_STATUS_RUNNING });
  });

  it("starts a game that has had two players for 10 s", async () => {
    const [ann, ben] = await newPlayers(2);
    await quickJoin(ann);
    const lobby = await quickJoin(ben);
    expect(lobby.autoStartTime - lobby.serverTime).toBeLessThanOrEqual(10_000);

    const updates = followGame(stack.anonymous, lobby);
    await updates.next();
    const { game, event } = (await updates.next()).value;
    await updates.return();

    expect(game.status).toBe(GAME_STATUS_RUNNING);
    expect(event.time - lobby.autoStartTime).toBeGreaterThanOrEqual(0);
  });

  // This comes last: calls that time out and are repeated can leave a lobby part full.
  it("seats each player of a rush once", async () => {
    const replica = stack.connect({ game: stack.processes.game[0].address });
    const accounts = await newPlayers(100);
    const players = accounts.map(({ token }) => replica.withToken(token));

    // With no more boards to be had, they pile up.
    stack.processes.board[0].signal("SIGSTOP");
    const joining = Promise.all([...players, ...players.slice(60, 70)].map(quickJoin));
    await replica.withToken(await stack.mintToken()).game.getPlayer({});
    stack.processes.board[0].signal("SIGCONT");

    const ids = (await joining).map(({ id }) => id);
    expect(ids.slice(100)).toEqual(ids.slice(60, 70));
    const games = await Promise.all(
      [...new Set(ids)].map(async (gameId) => (await stack.anonymous.game.getGame({ gameId })).game),
    );
    const seated = games.flatMap(({ seats }) => seats.map(({ playerId }) => playerId));
    expect(seated.toSorted()).toEqual(accounts.map(({ playerId }) => playerId).toSorted());
  });
});
