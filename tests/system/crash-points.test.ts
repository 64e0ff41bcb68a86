import { setImmediate as nextTick } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { isClosed } from "@ladders/rules";
import { afterAll, describe, expect, it } from "vitest";
import { listEntry, listsOf } from "../../services/game-service/src/indexes/directory.js";
import { keys } from "../../services/game-service/src/keys.js";
import { randomId } from "../../services/game-service/src/random-id.js";
import { joinAs, openReplica, rollAs, START } from "../../services/game-service/src/testing/replica.js";
import { startStack } from "../stack/index.js";

// Each change of a game is tried again and again by a replica that dies one Redis write later each time.
// What it leaves is checked at once, and then a real replica has to finish the work with nobody calling.

const RETENTION = { LADDERS_KEEP_UNSTARTED_GAMES_SECONDS: "1" };
const stack = await startStack({ env: RETENTION, replicas: { game: 0, board: 0, web: 0 } });
const env = { ...stack.env, ...RETENTION, LADDERS_REDIS_URL: stack.redisUrl };
const healthy = await openReplica(env);
const redis = healthy.redis.client;

afterAll(async () => {
  await healthy.disconnect();
  await stack.stop();
});

const CANCEL = { type: "cancel", operatorId: "operator", reason: "A test" };
const WINNING_DICE = {
  diceScripts: [
    [6, 6],
    [6, 6],
  ],
};
const seated = (id) => [joinAs(`${id}-a`), joinAs(`${id}-b`)];
const tie = (id) => ["a", "b", "a", "b"].map((seat) => rollAs(`${id}-${seat}`));

/** The last of the commands is the one that crashes. */
const byCommands = (setup, commandsOf) => ({
  prepare: async (id) => healthy.play(await healthy.create({ id, ...setup }), ...commandsOf(id).slice(0, -1)),
  change: (replica, id) => replica.play(id, commandsOf(id).at(-1)),
});

const byTimer = (setup, commandsOf) => ({
  async prepare(id) {
    const { game } = await healthy.play(await healthy.create({ id, ...setup }), ...commandsOf(id));
    return healthy.timers.of(game)[0];
  },
  change(replica, _id, timer) {
    const now = replica.time.now.bind(replica.time);
    replica.time.now = () => Math.max(now(), timer.dueAt);
    return replica.scheduler.fireIfDue(timer.kind, timer.id, replica.timers.fire);
  },
});

const CHANGES = {
  creation: { prepare: async () => {}, change: (replica, id) => replica.create({ id }) },
  "a full table's creation": {
    prepare: async () => {},
    change: (replica, id) =>
      replica.create({ id, autoStartPlayers: 2, players: seated(id).map(({ player }) => player) }),
  },
  "a quick game's countdown": byCommands({ quick: true }, seated),
  start: byCommands({ turnTimeoutMs: 100 }, (id) => [...seated(id), START]),
  "a late join": byCommands({}, (id) => [...seated(id), START, joinAs(`${id}-c`)]),
  finish: byCommands(WINNING_DICE, (id) => [...seated(id), START, ...tie(id)]),
  settlement: byTimer(WINNING_DICE, (id) => [...seated(id), START, ...tie(id)]),
  cancelling: byCommands({}, (id) => [...seated(id), CANCEL]),
  expiry: byTimer({}, (id) => [...seated(id), CANCEL]),
};

/** Makes the change on a replica that dies after so many Redis commands and jobs. Returns whether it did die. */
async function crashAfter(steps, change) {
  const replica = await openReplica(env);
  await replica.time.beat();
  let stepsLeft = steps;
  const unlessDead = (step) => (stepsLeft-- > 0 ? step() : Promise.reject(new Error("dead")));

  replica.intercept((send) => unlessDead(send));
  const arm = replica.scheduler.arm.bind(replica.scheduler);
  replica.scheduler.arm = (timer) => unlessDead(async () => arm(timer)).catch(() => {});

  await change(replica).catch(() => {});
  await nextTick();
  await replica.sets.add([]).catch(() => {});
  await replica.disconnect();
  return stepsLeft < 0;
}

const load = async (id) => (await healthy.gameLog.load(id))?.game;
const gameIds = {};

/** What the indexes hold for a game. If the game changes meanwhile, they are read again, so that both are of one moment. */
async function readIndexes(id) {
  const game = await load(id);
  if (!game) return { timers: [], lists: [] };

  const timers = await Promise.all(
    healthy.timers
      .of(game)
      .map(async (timer) => ({ ...timer, indexedAt: await redis.zscore(keys.timers(timer.kind), timer.id) })),
  );
  const lists = await Promise.all(
    listsOf(game).map(async (key) => ({
      key,
      score: await redis.zscore(key, listEntry(id, game.createdAt)),
    })),
  );
  return isDeepStrictEqual(await load(id), game) ? { timers, lists } : readIndexes(id);
}

describe.each(Object.entries(CHANGES))("a crash at any point of %s", (name, { prepare, change }) => {
  it("leaves the game with all its timers and lists", async () => {
    gameIds[name] = [];

    for (let steps = 0, died = true; died; steps++) {
      const id = randomId();
      const prepared = await prepare(id);
      died = await crashAfter(steps, (replica) => change(replica, id, prepared));
      gameIds[name].push(id);

      const { timers, lists } = await readIndexes(id);
      for (const { indexedAt, dueAt } of timers) {
        expect(Number(indexedAt ?? Number.POSITIVE_INFINITY)).toBeLessThanOrEqual(dueAt);
      }
      // An expiring game is taken off its lists first.
      for (const { key, score } of name === "expiry" ? [] : lists) expect(score, key).toBe("0");
    }
    expect(gameIds[name].length).toBeGreaterThan(3);
  });
});

describe("a replica that starts after those crashes, and finds every job gone", () => {
  const gamesOf = (...names) => Promise.all(names.flatMap((name) => gameIds[name]).map(load));
  const allOf = async (status, ...names) =>
    (await gamesOf(...names)).filter((game) => game?.status === status);

  it("evicts the idle", async () => {
    const started = await allOf("running", "start");
    for (const queue of ["timers", "settlements"]) await redis.del(await redis.keys(`ladders:{${queue}}*`));
    await stack.processes.game[0].start();

    await expect.poll(() => allOf("abandoned", "start")).toHaveLength(started.length);
    expect(started.length).toBeGreaterThan(1);
  });

  it("pays both winners of every finished game once", async () => {
    await expect
      .poll(async () => (await allOf("finished", "finish", "settlement")).every(isClosed))
      .toBe(true);

    const operator = await stack.operator();
    const winnerIds = (await allOf("finished", "finish", "settlement")).flatMap((game) => game.winnerIds);
    for (const playerId of winnerIds) {
      expect(await operator.prize.getWallet({ playerId })).toMatchObject({ balanceCents: 101_000, wins: 1 });
    }
    expect(await operator.prize.auditLedger({})).toMatchObject({
      balanced: true,
      entryCount: winnerIds.length,
    });
    expect((await operator.game.listGames({ unpaid: true })).games).toEqual([]);
  });

  it("deletes the expired, and every trace of them", async () => {
    await expect.poll(() => allOf("abandoned", "expiry", "cancelling")).toEqual([]);

    const traces = async () => {
      const names = await redis.keys("ladders:*");
      const sets = names.filter((key) => /^ladders:(games|alarms):/.test(key));
      const members = await Promise.all(sets.map((key) => redis.zrange(key, 0, -1)));
      return [...names, ...members.flat()].filter((text) => gameIds.expiry.some((id) => text.includes(id)));
    };
    await expect.poll(traces).toEqual([]);
  });

  it("starts the quick games that were counting down", async () => {
    const waiting = async () =>
      (await allOf("lobby", "a quick game's countdown")).filter(({ seats }) => seats.length === 2);

    await expect.poll(waiting).toEqual([]);
    expect((await allOf("running", "a quick game's countdown")).length).toBeGreaterThan(1);
  });
});
