import { readFileSync } from "node:fs";
import { eventToProto, gameToProto, proto } from "@ladders/contracts";
import { applyEvent, diceCommitment, fairDice } from "@ladders/rules";
import { unpack } from "msgpackr";
import { describe, expect, it } from "vitest";
import { listEntry, listsOf } from "../indexes/directory.js";
import { keys } from "../keys.js";
import { ADD_BOT, joinAs, rollAs, START } from "../testing/replica.js";
import { useRedis } from "../testing/use-redis.js";
import { isArchive, packArchive, unpackArchive } from "./stored-archive.js";
import { COMMIT_ID_LENGTH, commitIdOf, packCheckpoint, packEvent } from "./stored-format.js";

const newReplica = await useRedis();

const FIXTURES = [1, 2, 3].map((format) => ({
  format,
  ...JSON.parse(readFileSync(new URL(`fixtures/format-${format}.json`, import.meta.url), "utf8")),
}));
const idOf = (name) => name.padEnd(16, "0");

async function replicaOnFixture(fixture = FIXTURES[0]) {
  const replica = await newReplica();
  await replica.redis.client.flushall();
  // The fixtures are dated 2100. With no word of outages, that isn't taken for a time that has been set back.
  replica.time.recentReading = () => ({ now: Date.now() });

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
      const { gameLog, redis, timers, reindexer } = await replicaOnFixture(fixture);
      await reindexer.migrate();

      const { game } = await gameLog.load(expected.id);
      const events = await gameLog.read(game, 0, game.sequence);

      expect(proto.Game.toJSON(gameToProto(game, game.updatedAt))).toMatchObject(expected);
      expect(events.slice(-10).map(eventToProto).map(proto.GameEvent.toJSON)).toMatchObject(lastEvents);
      expect(events.reduce(applyEvent, undefined)).toEqual(game);

      const scores = await Promise.all([
        ...timers
          .of(game)
          .filter(({ kind }) => kind !== "holds")
          .map((timer) => redis.client.zscore(keys.timers(timer.kind), timer.id)),
        ...listsOf(game).map((key) => redis.client.zscore(key, listEntry(expected.id, game.createdAt))),
      ]);
      expect(scores).not.toContain(null);
    },
  );

  it.each(fixture.games)("are written today as they were then: $game.id", async ({ game: { id } }) => {
    const { gameLog, redis } = await replicaOnFixture(fixture);
    const { game } = await gameLog.load(id);
    const events = await gameLog.read(game, 0, game.sequence);
    const logged = await redis.client.lrangeBuffer(keys.log(id), 0, -1);
    const entries = isArchive(logged[0]) ? unpackArchive(logged[0]) : logged;
    const contentOf = (entry) => unpack(entry.subarray(COMMIT_ID_LENGTH));

    for (const [index, event] of events.entries()) {
      const { seats } = events.slice(0, index + 1).reduce(applyEvent, undefined);
      const entry = packEvent(commitIdOf(entries[index]), event, seats);
      expect(contentOf(entry)).toEqual(contentOf(entries[index]));
    }
    expect(unpackArchive(packArchive(entries)).map(contentOf)).toEqual(entries.map(contentOf));
  });
});

describe("games stored in format 1", () => {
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
  it("is stored in today's format, and an older one is raised to it by its next commit", async () => {
    const { create, play, redis } = await replicaOnFixture();
    const formatOf = (gameId) => redis.client.hget(keys.head(gameId), "format");

    await play(idOf("lobby"), ADD_BOT);

    expect([await formatOf(await create()), await formatOf(idOf("lobby"))]).toEqual(["3", "3"]);
  });
});

describe("a game that a later release has moved to its own format", () => {
  const REFUSAL = `game ${idOf("lobby")} is stored in format 4, which needs a newer game-service`;

  it("is refused rather than misread", async () => {
    const { redis, games } = await replicaOnFixture();
    await redis.client.hset(keys.head(idOf("lobby")), "format", 4);

    await expect(games.read(idOf("lobby"))).rejects.toThrow(REFUSAL);
  });

  it("is refused by a replica that has it cached, or is replaying it", async () => {
    const { redis, games, gameLog } = await replicaOnFixture();
    const game = await games.read(idOf("lobby"));
    await redis.client.hset(keys.head(idOf("lobby")), "format", 4);
    await redis.client.rpush(keys.log(idOf("lobby")), "commit00 an event of a new kind");

    await expect(games.read(idOf("lobby"))).rejects.toThrow(REFUSAL);
    await expect(gameLog.read(game, 0, 10)).rejects.toThrow(REFUSAL);
  });
});
