import { connect } from "@ladders/client";
import { type Environment, type Logger, RedisLink, readRedisSettings, Tokens } from "@ladders/service-kit";
import { AlarmJobs } from "./alarms/alarm-jobs.js";
import { Bookkeeper } from "./alarms/bookkeeper.js";
import { PrizeTerms } from "./creation/prize-terms.js";
import { Quotas } from "./quotas.js";
import { Rooms } from "./rooms/rooms.js";
import { readGameSettings } from "./settings.js";
import { GameLog } from "./store/game-log.js";
import { Notices } from "./store/notices.js";
import { RedisClock } from "./store/redis-clock.js";
import { SortedSets } from "./store/sorted-sets.js";

/** What handlers and alarms work with. */
export type Parts = Readonly<ReturnType<typeof assembleParts>>;

/** Checks the settings, and opens a replica's connections. */
export function assembleParts(env: Environment, logger: Logger) {
  const redisSettings = readRedisSettings(env);
  const settings = readGameSettings(env);

  const redis = new RedisLink(redisSettings, logger);
  const notices = new Notices(redisSettings);
  const clock = new RedisClock(redis);
  const gameLog = new GameLog(redis);
  const sets = new SortedSets(redis);
  const jobs = new AlarmJobs(redisSettings, clock, logger);
  const bookkeeper = new Bookkeeper(sets, jobs, settings.retention);
  const rooms = new Rooms({ gameLog, clock, bookkeeper }, notices, settings.limits.pendingCalls);
  const quotas = new Quotas(redis, settings.limits);

  const tokens = new Tokens(settings.tokenSecret);
  const services = connect(settings.dial);
  const prizeTerms = new PrizeTerms(services);

  async function disconnect(): Promise<void> {
    await jobs.close();
    for (const part of [rooms, notices, services, redis]) part.close();
  }

  return {
    settings,
    logger,
    redis,
    clock,
    gameLog,
    sets,
    jobs,
    bookkeeper,
    rooms,
    quotas,
    tokens,
    services,
    prizeTerms,
    disconnect,
  };
}
