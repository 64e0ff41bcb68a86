import { expect, it } from "vitest";
import { keys } from "../store/keys.js";
import { joinAs } from "../testing/replica.js";
import { useRedis } from "../testing/use-redis.js";
import { createRush } from "./rush.js";

const newReplica = await useRedis();

it("a crowd of overdue clocks is rung with no jobs, and an alarm whose commit may yet land is kept", async () => {
  const replica = await newReplica();
  const { client } = replica.redis;
  let now = Date.now() + 3_600_000;
  replica.clock.now = () => now;
  replica.clock.recentReading = () => ({ now, outageEndedAt: 0 });
  replica.clock.beat = async () => replica.clock.recentReading();

  const start = async () => {
    const gameId = await replica.create({ turnTimeoutMs: 10_000, autoStartPlayers: 2 });
    await replica.play(gameId, joinAs("ann"), joinAs("ben"));
    return gameId;
  };
  const gameIds = await Promise.all(Array.from({ length: 600 }, start));
  now += 10_001;
  const young = `clock.not-yet-stored.${now - 200}`;
  await client.zadd(keys.alarms("clock"), now - 100, young);

  await createRush(replica)();

  const games = await Promise.all(gameIds.map((gameId) => replica.gameLog.load(gameId)));
  expect(games.filter(({ game }) => game.status === "abandoned")).toHaveLength(600);
  expect(await client.zrange(keys.alarms("clock"), 0, -1)).toEqual([young]);
});
