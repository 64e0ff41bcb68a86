// A call about a game plays its bots too, so these tests watch it in Redis instead.
import { playEagerly, proto } from "@ladders/client";
import { afterAll, expect, it } from "vitest";
import { keys } from "../../services/game-service/src/keys.js";
import { ADD_BOT, joinAs, openReplica, START } from "../../services/game-service/src/testing/replica.js";
import { startStack } from "../stack/index.js";
import { openCampaign, SMALL_TABLE } from "../support/campaign.js";
import { setTable } from "../support/table.js";

const stack = await startStack({ replicas: { game: 2, web: 0 } });
const bystander = await openReplica({ ...stack.env, LADDERS_REDIS_URL: stack.redisUrl });

afterAll(async () => {
  await bystander.disconnect();
  await stack.stop();
});

const stored = async (gameId) => (await bystander.gameLog.load(gameId)).game;
const movesOf = async (gameId) => (await stored(gameId)).seats.map(({ moves }) => moves);

it("a game with no bot sets no timer for one", async () => {
  const table = await setTable(stack);

  await table.playRound();

  expect(await bystander.redis.client.exists(keys.timers("bots"))).toBe(0);
});

it("a campaign pays nothing and holds nothing once the bot that it seated has won", async () => {
  const { campaignId, operator, report } = await openCampaign(stack);
  const player = await stack.newPlayer();
  // No call can script the dice of a quick game.
  const gameId = await bystander.create({
    campaignId,
    prizeTable: SMALL_TABLE,
    quick: true,
    botsAfterMs: 1000,
    diceScripts: [
      [1, 1],
      [6, 6],
    ],
  });

  await player.game.joinGame({ gameId });
  await expect.poll(() => movesOf(gameId)).toEqual([0, 0]);
  await player.game.startGame({ gameId });
  const { winnerIds, seats } = await playEagerly(player, gameId);

  expect(winnerIds).toEqual([seats[1].playerId]);
  await expect.poll(report).toMatchObject({ paidCents: 0, games: 1, entries: 1, players: 1 });
  expect(await operator.prize.auditLedger({})).toMatchObject({
    balanced: true,
    entryCount: 0,
    heldGameIds: [],
  });
  expect((await operator.prize.getLeaderboard({})).entries).toEqual([]);
  expect(await stack.ladders(["audit"])).toMatchObject({ code: 0 });
});

it("bots play on when the replica that took the last roll is killed, and then the other", async () => {
  const [first, second] = stack.processes.game;
  const table = await setTable(stack, { mode: proto.GameMode.GAME_MODE_TURN_BASED, seats: 1, start: false });
  const { gameId, players } = table;
  for (let bots = 0; bots < 3; bots++) await players[0].game.addBot({ gameId });
  await players[0].game.startGame({ gameId });

  await stack.connect({ game: first.address }).withToken(players[0].token).game.roll({ gameId });
  await first.stop("SIGKILL");
  await expect.poll(async () => (await movesOf(gameId))[1]).toBe(1);
  await second.stop("SIGKILL");
  await first.start();

  await expect.poll(() => movesOf(gameId)).toEqual([1, 1, 1, 1]);
});

it("a bot moves although the replica died between the commit and the job", async () => {
  bystander.scheduler.arm = () => {};
  const gameId = await bystander.create();

  await bystander.play(gameId, joinAs("ann"), ADD_BOT, START);

  await expect.poll(() => movesOf(gameId)).toEqual([0, 1]);
});
