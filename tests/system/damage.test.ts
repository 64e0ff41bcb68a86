import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { LaddersProcess, startStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { isServing } from "../support/fragile-stack.js";
import { openRedis } from "../support/open-redis.js";
import { GAME_STATUS_ABANDONED, onBoard, outcomeOf, setTable, shortPayingGame } from "../support/table.js";

const stack = await startStack({ replicas: { web: 0, game: 2 } });
const redis = openRedis(stack);
const [first, second] = stack.processes.game;
const [viaFirst, viaSecond] = [first, second].map(({ address }) => stack.connect({ game: address }));

afterAll(async () => {
  redis.disconnect();
  await stack.stop();
});

const headOf = (gameId) => `ladders:game:{${gameId}}`;
const logOf = (gameId) => `${headOf(gameId)}:log`;

// First, since the audit sees all that is stored.
it("the audit and `cancel --all` name damaged games, which only an operator's lists do", async () => {
  const [prize] = stack.processes.prize;
  const owed = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
  const lobby = await setTable(stack, { start: false });
  await prize.stop();
  for (const round of [1, 2]) await Promise.all(owed.players.map((player) => owed.roll(player, round)));
  for (const { gameId } of [owed, lobby]) await redis.rpush(logOf(gameId), "not an event at all");
  await prize.start();

  const { code, stdout } = await stack.ladders(["audit"]);
  expect(code).toBe(1);
  expect(stdout).toContain(`1 finished game is unpaid:\n  ${owed.gameId}  damaged`);
  expect(stdout).toMatch(new RegExp(`DAMAGED.*ladders cancel.*\n  ${owed.gameId}\n  ${lobby.gameId}\n$`));
  expect((await stack.ladders(["cancel", "--all"])).stderr).toContain(`game ${lobby.gameId} is damaged`);

  const own = { playerId: lobby.players[0].playerId };
  expect((await lobby.operator.game.listGames(own)).damagedGameIds).toEqual([lobby.gameId]);
  expect((await lobby.players[0].game.listGames(own)).damagedGameIds).toEqual([]);

  for (const { gameId } of [owed, lobby]) await lobby.operator.game.cancelGame({ gameId });
  expect(await stack.ladders(["audit"])).toMatchObject({ code: 0 });
});

it("an operator's slow commands pass over the replicas that are away", async () => {
  const away = `${stack.processes.web[0].address},`.repeat(20);
  const env = {
    LADDERS_GAME_ADDRESS: away + stack.addresses.game,
    LADDERS_PRIZE_ADDRESS: away + stack.addresses.prize,
  };

  expect(await stack.ladders(["audit"], { env })).toMatchObject({ code: 0 });
  expect(await stack.ladders(["erase", "ann"], { env })).toMatchObject({ code: 0 });
  expect((await stack.ladders(["webhooks", "resend"], { env })).stderr).not.toContain("can't reach");
});

describe("a game", () => {
  it.each([
    ["whose log is gone", (gameId) => redis.del(logOf(gameId))],
    ["whose head is gone", (gameId) => redis.del(headOf(gameId))],
    ["with an entry that can't be read", (gameId) => redis.rpush(logOf(gameId), "not an event at all")],
    ["whose log is of another type", (gameId) => redis.set(logOf(gameId), "text")],
  ])("%s holds up no list or quick game, is named in the log, and can be cancelled", async (_, damage) => {
    const campaign = await openCampaign(stack, { entriesPerPlayer: 1 });
    const { campaignId } = campaign;
    const [ann, ben] = [await stack.newPlayer(), await stack.newPlayer()];
    const gameId = (await viaFirst.withToken(ann.token).game.quickJoin({ campaignId })).game.id;
    const operator = viaSecond.withToken(campaign.operator.token);

    await damage(gameId);

    const { game } = await viaSecond.withToken(ben.token).game.quickJoin({ campaignId });
    expect((await operator.game.listGames({ campaignId })).games).toMatchObject([{ id: game.id }]);
    await expect(operator.game.getGame({ gameId })).rejects.toThrow(`game ${gameId} is damaged`);
    await expect
      .poll(() => second.logs())
      .toContainEqual(expect.objectContaining({ level: "error", gameId }));

    expect((await operator.game.cancelGame({ gameId })).game).toMatchObject({
      id: gameId,
      status: GAME_STATUS_ABANDONED,
    });
    expect(await outcomeOf(viaFirst.game.getGame({ gameId }))).toBe("GAME_NOT_FOUND");
    expect(await campaign.entriesLeft(ann)).toBe(1);
    expect(await redis.keys(`${headOf(gameId)}*:damaged`)).not.toEqual([]);

    await operator.game.erasePlayer({ playerId: ann.playerId });
    expect(await redis.keys(`${headOf(gameId)}*`)).toEqual([]);
  });
});

it.each([
  ["an entry that can't be read", (gameId) => redis.rpush(logOf(gameId), "not an event at all")],
  ["a log of another type", (gameId) => redis.set(logOf(gameId), "text")],
])("erasing a player names a game with %s, and reaches their other games", async (_, damage) => {
  const { gameId, players, operator } = await setTable(stack, { seats: 1, start: false });
  const later = await setTable(stack, { seats: 0, start: false });
  const [ann] = players;
  await ann.game.joinGame({ gameId: later.gameId });
  await damage(gameId);

  await expect(operator.game.erasePlayer({ playerId: ann.playerId })).rejects.toThrow(
    `game ${gameId} is damaged`,
  );
  expect((await later.read()).seats).toMatchObject([{ name: expect.not.stringContaining("Ann") }]);
});

describe("a full Redis", () => {
  it("still has its expired games deleted, by a replica that starts meanwhile", async () => {
    const { gameId, operator } = await setTable(stack, { start: false });
    await operator.game.cancelGame({ gameId });
    await Promise.all([first, second].map((replica) => replica.stop()));

    // A commit that had to be tried again leaves a second timer.
    for (const timer of await redis.zrange("ladders:alarms:expiry", 0, -1))
      if (timer.includes(gameId)) await redis.zadd("ladders:alarms:expiry", 1, timer);
    await redis.config("SET", "maxmemory", 1);
    onTestFinished(() => redis.config("SET", "maxmemory", 0));
    const starting = first.start({ LADDERS_KEEP_UNSTARTED_GAMES_SECONDS: "1" });

    await expect.poll(() => redis.exists(headOf(gameId), logOf(gameId))).toBe(0);
    expect(await isServing(first)).toBe(false);
    await redis.config("SET", "maxmemory", 0);
    await starting;
  });
});

it("a watcher who is suspended doesn't keep a replica from stopping cleanly", async () => {
  const { gameId } = await setTable(stack);
  const watcher = new LaddersProcess(["watch", gameId], {
    env: { ...stack.env, LADDERS_GAME_ADDRESS: first.address },
  });
  onTestFinished(() => watcher.stop("SIGKILL"));
  await watcher.printed(/Ann/);
  watcher.child.kill("SIGSTOP");

  expect(await first.stop()).toMatchObject({ code: 0 });
});

describe("the limit on stored games", () => {
  const storedIds = async () =>
    (await redis.keys("ladders:game:{*}:log")).map((key) => /\{(.*)\}/.exec(key)[1]);

  it("holds when many are created at once, and ended games make room, but a campaign's stay and don't count", async () => {
    await Promise.all([first, second].map((replica) => replica.stop()));
    await redis.flushall();
    const env = { LADDERS_MAX_STORED_GAMES: "12", LADDERS_KEEP_UNSTARTED_GAMES_SECONDS: "3600" };
    await Promise.all([first, second].map((replica) => replica.start(env)));

    const paid = await setTable(stack, shortPayingGame([6, 6], [1, 1]));
    const campaign = await openCampaign(stack);
    const ofCampaign = await campaign.lobby();
    await campaign.operator.game.cancelGame({ gameId: ofCampaign });
    const deserted = await setTable(stack, { boardSource: undefined });
    for (const round of [1, 2]) await Promise.all(paid.players.map((player) => paid.roll(player, round)));
    for (const player of deserted.players) await player.game.leaveGame({ gameId: deserted.gameId });
    await paid.allEvents();
    await expect.poll(() => redis.zcard("ladders:alarms:clock")).toBe(0);

    const outcomes = await Promise.all(
      Array.from({ length: 60 }, () => outcomeOf(paid.operator.game.createGame(onBoard()))),
    );

    expect(outcomes.toSorted()).toEqual([...Array(12).fill("OK"), ...Array(48).fill("TOO_MANY_GAMES")]);
    expect(await storedIds()).toHaveLength(13);
    expect(await storedIds()).toContain(ofCampaign);
    expect(await outcomeOf(campaign.lobby())).toBe("OK");
  });
});
