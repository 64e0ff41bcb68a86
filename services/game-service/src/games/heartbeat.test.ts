import { describe, expect, it, vi } from "vitest";
import { keys } from "../keys.js";
import { joinAs, rollAs, START } from "../testing/replica.js";
import { useRedis } from "../testing/use-redis.js";

const openReplica = await useRedis();

describe("the heartbeat", () => {
  it("doesn't take a beat that was held up for a sign of life when it arrives", async () => {
    const { time, redis } = await openReplica();
    const { now } = await time.beat();
    await redis.client.hset(keys.heartbeat, "lastBeat", now - 4000);

    vi.spyOn(time, "now").mockReturnValueOnce(now - 3750);
    await time.beat();

    expect(Number(await redis.client.hget(keys.heartbeat, "lastBeat"))).toBe(now - 3750);
  });
});

describe("after Redis's time has been set back", () => {
  const HOUR_MS = 3_600_000;

  /** Does the work as it would be done with Redis's time an hour ahead, and then lets the replica find the right time. */
  async function whileAhead(replica, work) {
    const { time, redis, reindexer } = replica;
    const ahead = (await time.beat()).now + HOUR_MS;
    const reading = vi.spyOn(time, "recentReading").mockReturnValue({ now: ahead, outageEndedAt: ahead });
    const now = vi.spyOn(time, "now").mockReturnValue(ahead);
    const result = await work();

    await redis.client.hset(keys.heartbeat, "lastBeat", ahead, "outageEnd", ahead);
    for (const spy of [reading, now]) spy.mockRestore();
    time.onSetBack = () => reindexer.restartClocks();
    await time.beat();
    return result;
  }

  async function start({ create, play }, setup) {
    return (await play(await create(setup), joinAs("ann"), joinAs("ben"), START)).game;
  }

  it("the next outage is noticed", async () => {
    const { time, redis } = await openReplica();
    await redis.client.hset(keys.heartbeat, "lastBeat", (await time.beat()).now + 30_000);
    const { now } = await time.beat();
    expect(Number(await redis.client.hget(keys.heartbeat, "lastBeat"))).toBeLessThanOrEqual(now);

    await redis.client.hincrby(keys.heartbeat, "lastBeat", -8000);
    const reading = await time.beat();

    expect(reading.outageEndedAt).toBe(reading.now);
  });

  it("a new game has the clock that it asked for", async () => {
    const replica = await openReplica();
    await whileAhead(replica, async () => {});

    const { setup, startedAt } = await start(replica, { turnTimeoutMs: 50_000 });

    const { seats } = await replica.games.read(setup.id);
    expect(seats.map(({ deadline }) => deadline - startedAt)).toEqual([50_000, 50_000]);
  });

  it("the games of that time get their turns, countdowns and payments from now, with nobody calling", async () => {
    const replica = await openReplica();
    const { create, play, gameLog, timers, redis, time } = replica;
    const gameIds = await whileAhead(replica, async () => {
      const running = await start(replica, { turnTimeoutMs: 50_000 });
      const won = await start(replica, {
        diceScripts: [
          [6, 6],
          [1, 1],
        ],
      });
      await play(won.setup.id, ...["ann", "ben", "ann", "ben"].map((id) => rollAs(id)));
      const lobby = await create({ quick: true });
      await play(lobby, joinAs("ann"), joinAs("ben"));
      return [running.setup.id, won.setup.id, lobby];
    });

    async function secondsToTimer(gameId) {
      const timer = timers.of((await gameLog.load(gameId)).game).at(-1);
      return ((await redis.client.zscore(keys.timers(timer.kind), timer.id)) - time.now()) / 1000;
    }
    for (const gameId of gameIds) await expect.poll(() => secondsToTimer(gameId)).toBeLessThanOrEqual(50);
  });
});
