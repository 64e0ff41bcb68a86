import { connect } from "@ladders/client";
import { STANDARD_PRIZE_TABLE, STANDARD_RULES, scriptedSeats } from "@ladders/rules";
import {
  createLogger,
  RedisConnection,
  readRedisSettings,
  SortedSets,
  Subscriber,
  Tokens,
} from "@ladders/service-kit";
import { Scheduler } from "@ladders/service-kit/scheduler";
import { GameLog } from "../games/game-log.js";
import { draftGame, Games } from "../games/games.js";
import { Heartbeat } from "../games/heartbeat.js";
import { Directory } from "../indexes/directory.js";
import { Reindexer } from "../indexes/reindexer.js";
import { GAME_TIMERS, Timers } from "../indexes/timers.js";
import { Holds } from "../prizes/holds.js";
import { Outbox } from "../prizes/outbox.js";
import { PrizeClient } from "../prizes/prize-client.js";
import { randomId } from "../random-id.js";
import { readGameSettings } from "../settings.js";

export const joinAs = (playerId) => ({
  type: "join",
  player: { playerId, name: playerId, clientSeed: `seed of ${playerId}` },
});
export const rollAs = (playerId, moveNumber = 0) => ({ type: "roll", playerId, moveNumber });
export const ADD_BOT = { type: "addBot" };
export const START = { type: "start" };

/** A replica in this process, with no server and nothing running in the background, for a test to drive and break. */
export async function openReplica(env) {
  const { dial, retention } = readGameSettings(env);
  const log = createLogger("test", "silent");
  const services = connect(dial);
  const redis = new RedisConnection(readRedisSettings(env), log);
  const subscriber = new Subscriber(redis, log);
  const time = new Heartbeat(redis);
  const sets = new SortedSets(redis);

  const games = new Games(redis, subscriber, time, log, Number.POSITIVE_INFINITY);
  const directory = new Directory(redis, sets, time, games);
  const scheduler = new Scheduler(redis, sets, time, log, GAME_TIMERS);
  const prizes = new PrizeClient(services, new Tokens(env.LADDERS_TOKEN_SECRET ?? "s".repeat(32)));
  const holds = new Holds(games, prizes, time, log);
  const outbox = new Outbox(games, prizes, holds, log);
  const timers = new Timers({ scheduler, games, directory, outbox, time, retention });
  const reindexer = new Reindexer({ redis, games, timers, directory, log });
  games.addListeners(timers, directory);
  await redis.firstAttempt();

  async function disconnect() {
    await scheduler.stop();
    for (const part of [games, subscriber, services, redis]) part.close();
  }

  async function play(gameId, ...commands) {
    const decisions = [];
    for (const command of commands) decisions.push(await games.submit(gameId, command));
    return decisions.at(-1);
  }

  /** Stores a paying game on 12 cells, and returns its id. */
  async function create({ id = randomId(), diceScripts = [], players = [], ...changes } = {}) {
    const setup = {
      mode: "lockstep",
      board: { size: 12, startCell: 0, snakes: [], ladders: [] },
      rules: STANDARD_RULES,
      shortestMoves: 2,
      maxSeats: 5,
      turnTimeoutMs: 3_600_000,
      autoStartPlayers: 0,
      quick: false,
      unlisted: false,
      prizeTable: STANDARD_PRIZE_TABLE,
      practiceReason: "",
      scriptedSeats: scriptedSeats(diceScripts),
      ...changes,
    };
    await games.create(draftGame(id, { setup, diceScripts }, players));
    return id;
  }

  /** Routes the replica's Redis commands through `relay(send)`. Returns how to undo that. */
  function intercept(relay) {
    const run = redis.run.bind(redis);
    redis.run = (commands) => run((client) => relay(() => commands(client)));
    return () => delete redis.run;
  }

  const gameLog = new GameLog(redis, subscriber);
  return {
    log,
    redis,
    subscriber,
    time,
    sets,
    games,
    gameLog,
    directory,
    scheduler,
    timers,
    holds,
    outbox,
    reindexer,
    play,
    create,
    intercept,
    disconnect,
  };
}
