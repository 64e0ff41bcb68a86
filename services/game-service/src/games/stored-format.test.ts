import { readFileSync } from "node:fs";
import { eventToProto, gameToProto, proto } from "@ladders/contracts";
import { applyEvent, diceCommitment, fairDice, STANDARD_RULES } from "@ladders/rules";
import { unpack } from "msgpackr";
import { describe, expect, it } from "vitest";
import { listEntry, listsOf } from "../directory.js";
import { keys } from "../keys.js";
import { timerId } from "../scheduler.js";
import { ADD_BOT, joinAs, rollAs, START } from "../testing/replica.js";
import { useRedis } from "../testing/use-redis.js";
import { COMMIT_ID_LENGTH, commitIdOf, packCheckpoint, packEvent } from "./stored-format.js";

const newReplica = await useRedis();

const FIXTURES = [1, 2].map((format) => ({
  format,
  ...JSON.parse(readFileSync(new URL(`fixtures/format-${format}.json`, import.meta.url), "utf8")),
}));
const idOf = (name) => name.padEnd(16, "0");

async function replicaOnFixture(fixture = FIXTURES[0]) {
  const replica = await newReplica();
  await replica.redis.client.flushall();

  for (const [command, ...args] of fixture.commands) {
    await replica.redis.client.call(
      command,
      args.map((argument) => (argument.base64 ? Buffer.from(argument.base64, "base64") : argument)),
    );
  }
  return replica;
}

describe.each(FIXTURES)("games stored in format $format", (fixture) => {
  it.each(fixture.games)(
    "open whole, with their timers and lists: $game.id",
    async ({ game: expected, lastEvents }) => {
      const { gameLog, redis, timers, directory } = await replicaOnFixture(fixture);
      await directory.listOlderGames(() => timers.gameIds());

      const { game } = await gameLog.load(expected.id);
      const events = await gameLog.read(game, 0, game.sequence);

      expect(proto.Game.toJSON(gameToProto(game, game.updatedAt))).toMatchObject(expected);
      expect(events.slice(-10).map(eventToProto).map(proto.GameEvent.toJSON)).toMatchObject(lastEvents);
      expect(events.reduce(applyEvent, undefined)).toEqual(game);

      const scores = await Promise.all([
        ...timers.of(game).map((timer) => redis.client.zscore(keys.timers(timer.kind), timerId(timer))),
        ...listsOf(game).map((key) => redis.client.zscore(key, listEntry(expected.id, game.createdAt))),
      ]);
      expect(scores).not.toContain(null);
    },
  );

  it.each(fixture.games)("are written today as they were then: $game.id", async ({ game: { id } }) => {
    const { gameLog, redis } = await replicaOnFixture(fixture);
    const { game } = await gameLog.load(id);
    const events = await gameLog.read(game, 0, game.sequence);
    const entries = await redis.client.lrangeBuffer(keys.log(id), 0, -1);
    const contentOf = (entry) => unpack(entry.subarray(COMMIT_ID_LENGTH));

    for (const [index, event] of events.entries()) {
      const { seats } = events.slice(0, index + 1).reduce(applyEvent, undefined);
      const entry = packEvent(commitIdOf(entries[index]), event, seats);
      expect(contentOf(entry)).toEqual(contentOf(entries[index]));
    }
  });
});

describe("games stored by release 1.0", () => {
  it("get the checkpoints that they got then", async () => {
    const { gameLog, redis } = await replicaOnFixture();
    const stored = unpack(await redis.client.hgetBuffer(keys.head(idOf("running")), "checkpoint"));
    const { game } = await gameLog.load(idOf("running"));

    const events = await gameLog.read(game, 0, stored.sequence);

    expect(unpack(packCheckpoint(events.reduce(applyEvent, undefined)))).toEqual(stored);
  });

  it("play on from the lobby", async () => {
    const { play } = await replicaOnFixture();

    const { game } = await play(idOf("lobby"), joinAs("dev"), START, rollAs("李雷"));

    expect(game.seats.map(({ playerId, moves }) => [playerId, moves])).toEqual([
      ["ann", 0],
      ["李雷", 1],
      ["dev", 0],
    ]);
  });

  it("play on from the middle, with the dice that were committed to", async () => {
    const { play } = await replicaOnFixture();

    const { move } = (await play(idOf("running"), rollAs("李雷"))).events[0].fact;
    const { game } = await play(idOf("running"), {
      type: "cancel",
      operatorId: "operator",
      reason: "Enough",
    });

    expect(diceCommitment(game.diceSeed)).toBe(game.setup.diceCommitment);
    expect(move.dice).toEqual(
      fairDice(
        game.diceSeed,
        game.setup.rules,
      )({ playerId: "李雷", moveNumber: 88, clientSeed: "seed of 李雷" }),
    );
  });

  it("are still owed their prizes, by the table that they took", async () => {
    const { play } = await replicaOnFixture();

    const { events, game } = await play(idOf("unpaid"), {
      type: "recordPayouts",
      payouts: [{ playerId: "ann" }],
    });

    expect(events.map(({ fact }) => fact.type)).toEqual(["prizesPaid"]);
    expect(game).toMatchObject({ winnerIds: ["ann"], setup: { prizeTable: { winnerCents: 1000 } } });
  });
});

describe("a game", () => {
  it.each([
    [{}, "1"],
    [{ campaignId: "", invitedPlayerIds: [] }, "1"],
    [{ tableRules: { bump: false, playForPlaces: false } }, "1"],
    [{ rules: { ...STANDARD_RULES, rollAgain: true } }, "2"],
    [{ rules: { ...STANDARD_RULES, entryRolls: [6] } }, "2"],
    [{ mode: "turnBased", tableRules: { bump: true, playForPlaces: false } }, "2"],
    [{ campaignId: "spring" }, "2"],
    [{ invitedPlayerIds: ["ann"] }, "2"],
  ])("with %j is stored in format %s", async (setup, format) => {
    const { create, redis } = await newReplica();

    expect(await redis.client.hget(keys.head(await create(setup)), "format")).toBe(format);
  });

  it("moves to format 2 with its first bot, so that no copy of it matches the log any more", async () => {
    const { play, redis, gameLog } = await replicaOnFixture();
    const copy = await gameLog.load(idOf("lobby"));

    const { game } = await play(idOf("lobby"), ADD_BOT);

    expect(await redis.client.hget(keys.head(idOf("lobby")), "format")).toBe("2");
    expect(await gameLog.append(copy, { game: copy.game, events: [] })).toEqual({ outcome: "reload" });
    expect((await gameLog.load(idOf("lobby"))).game).toEqual(game);
  });

  it("moves to format 2 when its failed settlement is resolved", async () => {
    const { play, redis } = await replicaOnFixture();

    await play(idOf("failed"), { type: "resolveSettlement", operatorId: "operator", note: "By hand" });

    expect(await redis.client.hget(keys.head(idOf("failed")), "format")).toBe("2");
  });
});

describe("a game that a later release has moved to its own format", () => {
  const REFUSAL = `game ${idOf("lobby")} is stored in format 3, which needs a newer game-service`;

  it("is refused rather than misread", async () => {
    const { redis, games } = await replicaOnFixture();
    await redis.client.hset(keys.head(idOf("lobby")), "format", 3);

    await expect(games.read(idOf("lobby"))).rejects.toThrow(REFUSAL);
  });

  it("is refused by a replica that has it cached, or is replaying it", async () => {
    const { redis, games, gameLog } = await replicaOnFixture();
    const game = await games.read(idOf("lobby"));
    await redis.client.hset(keys.head(idOf("lobby")), "format", 3);
    await redis.client.rpush(keys.log(idOf("lobby")), "commit00 an event of a new kind");

    await expect(games.read(idOf("lobby"))).rejects.toThrow(REFUSAL);
    await expect(gameLog.read(game, 0, 10)).rejects.toThrow(REFUSAL);
  });
});
