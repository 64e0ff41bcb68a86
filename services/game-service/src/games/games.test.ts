import { setImmediate as nextTick } from "node:timers/promises";
import { decide } from "@ladders/rules";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { keys } from "../keys.js";
import { joinAs, rollAs, START } from "../testing/replica.js";
import { useRedis } from "../testing/use-redis.js";
import { GameLog } from "./game-log.js";

const newReplica = await useRedis();

const LONG_BOARD = { board: { size: 10_000, startCell: 0, snakes: [], ladders: [] } };
const CANCEL = { type: "cancel", operatorId: "operator", reason: "A test" };
const movesOf = (game) => game.seats.map(({ moves }) => moves);

function spyOnAppend() {
  const append = vi.spyOn(GameLog.prototype, "append");
  onTestFinished(() => append.mockRestore());
  return append;
}

async function runningGame(replica, players = ["ann", "ben"], setup = LONG_BOARD) {
  const gameId = await replica.create(setup);
  await replica.play(gameId, ...players.map(joinAs), START);
  return gameId;
}

describe("two replicas", () => {
  it("keep all of five simultaneous rolls, and advance the round once", async () => {
    const replicas = [await newReplica(), await newReplica()];
    const players = ["a", "b", "c", "d", "e"];
    const gameId = await runningGame(replicas[0], players);

    for (let round = 1; round <= 20; round++) {
      const decisions = await Promise.all(
        players.map((id, seat) => replicas[seat % 2].play(gameId, rollAs(id))),
      );
      expect(decisions.map(({ events }) => events.length)).toEqual([1, 1, 1, 1, 1]);
      expect(decisions.filter(({ game }) => game.round === round + 1)).toHaveLength(1);
    }
    expect(movesOf(await replicas[1].games.read(gameId))).toEqual([20, 20, 20, 20, 20]);
  });

  it("never refuse, ignore or show anything by a stale cache", async () => {
    const [stale, other] = [await newReplica(), await newReplica()];
    const gameId = await runningGame(stale);
    await stale.play(gameId, rollAs("ann"));

    await other.play(gameId, rollAs("ben"));
    expect((await stale.play(gameId, rollAs("ann"))).refusal).toBeUndefined();

    await other.play(gameId, { type: "leave", playerId: "ann" });
    expect((await stale.play(gameId, joinAs("ann"))).refusal.reason).toBe("JOIN_CLOSED");

    // Too far behind to catch up, and past several checkpoints.
    await Promise.all(Array.from({ length: 1200 }, () => other.play(gameId, rollAs("ben"))));
    expect(await stale.games.read(gameId)).toEqual(await other.games.read(gameId));
  });

  it("leave nothing in the list of a player who loses the race for the last seat", async () => {
    const [stale, other] = [await newReplica(), await newReplica()];
    const gameId = await runningGame(stale, ["a", "b", "c"]);
    const listedFor = (playerId) => other.redis.client.zcard(keys.playerList(playerId));
    await other.play(gameId, joinAs("quick"), joinAs("last"));

    const joins = await Promise.all(["quick", "slow"].map((id) => stale.play(gameId, joinAs(id))));

    expect(joins.map(({ refusal }) => refusal?.reason)).toEqual([undefined, "GAME_FULL"]);
    await expect.poll(() => listedFor("slow")).toBe(0);
    expect(await listedFor("quick")).toBe(1);
  });

  it.each(["hears of it", "misses the notice"])(
    "make a parked roll when the other opens the barrier and this one %s",
    async (how) => {
      const [parking, other] = [await newReplica(), await newReplica()];
      const gameId = await runningGame(parking);
      await parking.play(gameId, rollAs("ann"));
      if (how === "misses the notice") other.subscriber.isSubscribed = () => true;

      const parked = parking.games.submit(gameId, rollAs("ann"), { wait: true });
      await expect.poll(() => other.redis.client.pubsub("NUMSUB", keys.log(gameId))).toContain(1);
      await parking.games.read(gameId);
      await other.play(gameId, rollAs("ben"));

      expect(movesOf((await parked).game)).toEqual([2, 1]);
    },
  );
});

describe("a commit", () => {
  it("is announced only if another replica listens", async () => {
    const [own, other] = [await newReplica(), await newReplica()];
    const gameId = await runningGame(own);
    const channel = keys.log(gameId);
    const heard = [];
    const listen = async ({ subscriber }, onMessage) => {
      subscriber.subscribe(channel, { onMessage, onSubscribed() {} });
      await expect.poll(() => subscriber.isSubscribed(channel)).toBe(true);
    };

    await listen(own, (sequence) => heard.push(Number(sequence)));
    await own.play(gameId, rollAs("ann"));
    await listen(other, () => {});
    const { game } = await own.play(gameId, rollAs("ben"));

    await expect.poll(() => heard).toEqual([game.sequence]);
  });

  it("of an eager roll that just missed the last one waits for the roll that answers that", async () => {
    const { games, intercept, ...replica } = await newReplica();
    const gameId = await runningGame(replica);
    const rollEagerly = (playerId) => games.submit(gameId, rollAs(playerId), { wait: true });
    const append = spyOnAppend();
    let late = null;
    intercept((send) => {
      if (append.mock.calls.length > 0) late ??= rollEagerly("ben");
      return send();
    });

    await rollEagerly("ann");
    await nextTick().then(nextTick);
    await Promise.all([rollEagerly("ann"), late]);

    expect(append.mock.calls.map(([, { events }]) => events.length)).toEqual([1, 2]);
  });

  it("shares a command with those of other games, and not their failures", async () => {
    const replica = await newReplica();
    const gameIds = [await runningGame(replica), await runningGame(replica), await runningGame(replica)];
    await replica.redis.client.set(keys.log(gameIds[1]), "not a list");
    const evaluate = vi.spyOn(replica.redis, "evaluate");

    const rolls = await Promise.allSettled(gameIds.map((gameId) => replica.play(gameId, rollAs("ann"))));

    expect(rolls.map(({ value, reason }) => reason?.metadata ?? movesOf(value.game))).toEqual([
      [1, 0],
      { game_id: gameIds[1] },
      [1, 0],
    ]);
    expect(evaluate.mock.calls.filter(([, scriptKeys]) => scriptKeys.includes(keys.log(gameIds[0])))).toEqual(
      [
        [
          expect.anything(),
          gameIds.flatMap((gameId) => [keys.log(gameId), keys.head(gameId)]),
          expect.anything(),
        ],
      ],
    );
  });

  it("whose reply is lost is found by the retry, and not made again", async () => {
    const replica = await newReplica();
    const gameId = await runningGame(replica);
    const restore = replica.intercept((send) =>
      send().then(() => Promise.reject(new Error("Connection is closed."))),
    );

    await expect(replica.play(gameId, rollAs("ann", 1))).rejects.toMatchObject({ reason: "UNAVAILABLE" });
    restore();

    const retry = await replica.play(gameId, rollAs("ann", 1));
    expect([retry.refusal, retry.events, movesOf(retry.game)]).toEqual([undefined, [], [1, 0]]);
  });

  it("that Redis runs twice is stored once, and known for the replica's own", async () => {
    const replica = await newReplica();
    const gameId = await runningGame(replica);
    const evaluate = replica.redis.evaluate.bind(replica.redis);
    replica.redis.evaluate = (...args) => evaluate(...args).then(() => evaluate(...args));

    const { events } = await replica.play(gameId, rollAs("ann"), rollAs("ben"));

    expect(events).toHaveLength(1);
    expect(movesOf((await replica.gameLog.load(gameId)).game)).toEqual([1, 1]);
  });

  it("that arrives over 2 s after it was decided is turned away", async () => {
    const replica = await newReplica();
    const longAgo = Date.now() - 60_000;
    const stored = await replica.gameLog.load(await runningGame(replica));
    const decision = decide({ ...stored.game, updatedAt: longAgo }, rollAs("ann"), {
      now: longAgo,
      dice: stored.dice,
    });

    expect(await replica.gameLog.append(stored, decision)).toEqual({ outcome: "tooLate" });
    expect((await replica.gameLog.load(stored.game.setup.id)).game).toEqual(stored.game);
  });

  it("isn't made on a log that has lost its end, as after a failover", async () => {
    const [stale, other] = [await newReplica(), await newReplica()];
    const gameId = await runningGame(stale);
    await stale.play(gameId, rollAs("ann"));
    await other.redis.client.rpop(keys.log(gameId));
    await other.play(gameId, rollAs("ben"));

    expect(movesOf((await stale.play(gameId, rollAs("ann"))).game)).toEqual([1, 1]);
  });

  it("outlives a flushed script cache", async () => {
    const replica = await newReplica();
    const gameId = await runningGame(replica);
    await replica.redis.client.script("FLUSH");

    expect(movesOf((await replica.play(gameId, rollAs("ann"))).game)).toEqual([1, 0]);
  });

  it("takes the rolls that arrive together in one call", async () => {
    const replica = await newReplica();
    const gameId = await runningGame(replica);
    const append = spyOnAppend();

    await Promise.all(
      ["ann", "ann", "ben", "ben"].map((id) => replica.games.submit(gameId, rollAs(id), { wait: true })),
    );

    expect(append.mock.calls.map(([, { events }]) => events.length)).toEqual([4]);
  });
});

describe("rolls that streams send ahead", () => {
  it("wait behind the first, and several rounds go into one commit", async () => {
    const replica = await newReplica();
    const gameId = await runningGame(replica);
    const append = spyOnAppend();
    const sendAhead = (id, call = {}) =>
      [1, 2, 3].map((move) => replica.games.submit(gameId, rollAs(id, move), { sender: call, wait: true }));

    const decisions = await Promise.all([...sendAhead("ann"), ...sendAhead("ben")]);

    expect(decisions.map(({ events }) => events[0].fact.move.moveNumber)).toEqual([1, 2, 3, 1, 2, 3]);
    expect(append.mock.calls.map(([, { events }]) => events.length)).toEqual([6]);
  });
});

describe("erasing a name", () => {
  it("leaves it in no key and in no replica's copy, also of a long game that is being played", async () => {
    const [eraser, other] = [await newReplica(), await newReplica()];
    const gameId = await other.create(LONG_BOARD);
    const ann = { type: "join", player: { playerId: "ann", name: "Annabel Secret", clientSeed: "" } };
    await other.play(gameId, ann, { type: "leave", playerId: "ann" }, ann, joinAs("ben"), START);
    const playRounds = (count) =>
      Promise.all(
        ["ann", "ben"].flatMap((id) =>
          Array.from({ length: count }, () => other.games.submit(gameId, rollAs(id), { wait: true })),
        ),
      );
    await playRounds(130);

    const [hadName] = await Promise.all([eraser.games.eraseName(gameId, "ann"), playRounds(130)]);

    const { client } = eraser.redis;
    const stored = [
      ...(await client.lrange(keys.log(gameId), 0, -1)),
      ...(await client.hvals(keys.head(gameId))),
    ];
    expect([hadName, stored.filter((text) => text.includes("Secret"))]).toEqual([true, []]);
    expect((await other.games.read(gameId)).seats).toMatchObject([
      { name: "Erased player", moves: 260 },
      { name: "ben", moves: 260 },
    ]);
  });
});

describe("a closed game", () => {
  async function closedGame(replica) {
    const gameId = await runningGame(replica);
    const { game } = await replica.play(gameId, rollAs("ann"), rollAs("ben"), CANCEL);
    return { gameId, game, events: await replica.gameLog.read(game, 0, game.sequence) };
  }

  it("is archived by itself, and reads as before, also on a replica whose copy is from its middle", async () => {
    const [replica, stale] = [await newReplica(), await newReplica()];
    const { gameId, game, events } = await closedGame({
      ...replica,
      play: (id, ...commands) => stale.games.read(id).then(() => replica.play(id, ...commands)),
    });

    await expect.poll(() => replica.redis.client.exists(keys.head(gameId))).toBe(0);

    expect(await stale.games.read(gameId)).toEqual(game);
    expect(await stale.gameLog.read(game, 2, 3)).toEqual(events.slice(2, 5));
    expect((await stale.gameLog.findMove(game, "ben", 1)).move).toEqual(events[5].fact.move);
  });

  it("isn't archived if Redis has lost its end, and so can go on", async () => {
    const replica = await newReplica();
    const { gameId, game } = await closedGame(replica);
    replica.games.close();
    await replica.redis.client.rpop(keys.log(gameId));

    await replica.gameLog.archive(gameId, game.sequence);

    expect((await replica.play(gameId, rollAs("ann"))).events).toMatchObject([{ fact: { type: "moved" } }]);
  });

  it("that is archived loses two names at once, and its id is never used again", async () => {
    const replica = await newReplica();
    const { gameId, game } = await closedGame(replica);
    await replica.gameLog.archive(gameId, game.sequence);

    const erased = await Promise.all(["ann", "ben", "cleo"].map((id) => replica.games.eraseName(gameId, id)));
    await replica.create({ id: gameId });

    expect(erased).toEqual([true, true, false]);
    expect((await replica.games.read(gameId)).seats).toMatchObject(Array(2).fill({ name: "Erased player" }));
  });
});

describe("an eviction", () => {
  it("needs Redis's word: a replica whose own time runs ahead evicts nobody", async () => {
    const replica = await newReplica();
    const gameId = await runningGame(replica);
    replica.time.recentReading = () => ({ now: Date.now() + 2 * 3_600_000, outageEndedAt: 0 });

    expect((await replica.games.read(gameId)).seats.map(({ state }) => state)).toEqual(["toRoll", "toRoll"]);
  });

  it("gives way to an outage that only the fresh heartbeat finds", async () => {
    const replica = await newReplica();
    const gameId = await runningGame(replica, ["ann", "ben"], { turnTimeoutMs: 100 });
    const { startedAt } = (await replica.gameLog.load(gameId)).game;
    await expect.poll(() => replica.time.now()).toBeGreaterThan(startedAt + 100);
    await replica.redis.client.hset(keys.heartbeat, "lastBeat", startedAt - 5000);

    const game = await replica.games.read(gameId);

    expect(game.seats.map(({ deadline }) => deadline)).toEqual([game.updatedAt + 100, game.updatedAt + 100]);
  });
});
