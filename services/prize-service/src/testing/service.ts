import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect, proto } from "@ladders/client";
import { startPrivateRedis } from "@ladders/private-redis";
import { connectRedis, createLogger, RedisConnection, readRedisSettings, Tokens } from "@ladders/service-kit";
import { afterAll, beforeAll, beforeEach, onTestFinished } from "vitest";
import { startPrizeService } from "../index.js";

const SECRET = "a secret for tests, long enough to pass";

export const { LEDGER_ENTRY_KIND_WITHDRAWAL: WITHDRAWAL, LEDGER_ENTRY_KIND_CORRECTION: CORRECTION } =
  proto.LedgerEntryKind;

/** Gives a test file a Redis, emptied before each test. */
export function useRedis() {
  const state = {};

  beforeAll(async () => {
    state.folder = await mkdtemp(join(tmpdir(), "ladders-prize-"));
    state.server = await startPrivateRedis({ folder: state.folder });
    state.url = state.server.url;
    state.client = connectRedis(readRedisSettings({ LADDERS_REDIS_URL: state.url })).on("error", () => {});
  });
  beforeEach(async () => {
    await state.client.flushall();
  });
  afterAll(async () => {
    state.client.disconnect();
    await state.server.stop();
    await rm(state.folder, { recursive: true });
  });

  return state;
}

/** A connection for one test, for driving a part of the service by itself. */
export async function connectLikeService({ url }) {
  const connection = new RedisConnection(
    readRedisSettings({ LADDERS_REDIS_URL: url }),
    createLogger("test", "silent"),
  );
  onTestFinished(() => connection.close());
  await connection.firstAttempt();
  return connection;
}

/** Starts a prize-service for one test, with a client in each role. It doesn't wait for Redis. */
export async function launchPrizes(redis, settings = {}) {
  const env = {
    LADDERS_REDIS_URL: redis.url,
    LADDERS_TOKEN_SECRET: SECRET,
    LADDERS_LOG_LEVEL: "silent",
    ...settings,
  };
  const running = await startPrizeService({ host: "127.0.0.1", port: 0, env });
  const client = connect({ prize: running.address });
  onTestFinished(() => {
    client.close();
    return running.stop();
  });

  const clientAs = async (id, role = "player") =>
    client.withToken(await new Tokens(SECRET).mint({ id, name: "Somebody", role, guest: false }, 600));
  const callAs = async (id, role) => (await clientAs(id, role)).prize;

  return {
    running,
    clientAs,
    callAs,
    anybody: client.prize,
    service: await callAs("game-service", "service"),
    operator: await callAs("olga", "operator"),
  };
}

export async function startPrizes(redis, settings = {}) {
  const prizes = await launchPrizes(redis, settings);
  await prizes.running.ready;
  return prizes;
}

/** The settlement of a game whose shortest path has 7 moves. Names are the ids in capitals. */
export function win(gameId, moves, ...playerIds) {
  const winners = playerIds.map((playerId) => ({ playerId, name: playerId.toUpperCase(), moves }));
  return { gameId, shortestMoves: 7, winners };
}
