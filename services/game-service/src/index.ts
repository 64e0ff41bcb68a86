import { connect } from "@ladders/client";
import { proto } from "@ladders/contracts";
import {
  createLogger,
  type Launch,
  RedisLink,
  type RunningService,
  readRedisSettings,
  readServerSettings,
  startGrpcServer,
  Tokens,
} from "@ladders/service-kit";
import { AlarmJobs } from "./alarms/alarm-jobs.js";
import { Bookkeeper } from "./alarms/bookkeeper.js";
import { PrizeTerms } from "./creation/prize-terms.js";
import { gameHandlers } from "./handlers/index.js";
import type { Parts } from "./parts.js";
import { Quotas } from "./quotas.js";
import { Rooms } from "./rooms/rooms.js";
import { readGameSettings } from "./settings.js";
import { GameLog } from "./store/game-log.js";
import { Notices } from "./store/notices.js";
import { RedisClock } from "./store/redis-clock.js";
import { SortedSets } from "./store/sorted-sets.js";
import { startUpkeep } from "./upkeep.js";

export async function startGameService(launch: Launch): Promise<RunningService> {
  const serverSettings = readServerSettings(launch.env);
  const redisSettings = readRedisSettings(launch.env);
  const settings = readGameSettings(launch.env);

  const logger = createLogger("game", serverSettings.logLevel);
  const tokens = new Tokens(settings.tokenSecret);
  const services = connect(settings.dial);
  const redis = new RedisLink(redisSettings, logger);
  const notices = new Notices(redisSettings);
  const clock = new RedisClock(redis);
  const sets = new SortedSets(redis);
  const jobs = new AlarmJobs(redisSettings, clock, logger);
  const storage = {
    gameLog: new GameLog(redis),
    clock,
    bookkeeper: new Bookkeeper(sets, jobs, settings.retention),
  };
  const rooms = new Rooms(storage, notices, settings.limits.pendingCalls);
  const quotas = new Quotas(redis, settings.limits);
  const prizeTerms = new PrizeTerms(services);
  const parts: Parts = {
    ...storage,
    settings,
    logger,
    tokens,
    redis,
    sets,
    jobs,
    rooms,
    quotas,
    services,
    prizeTerms,
  };

  async function disconnect(): Promise<void> {
    await jobs.close();
    for (const part of [rooms, notices, services, redis]) part.close();
  }

  const server = await startGrpcServer(launch, {
    definition: proto.GameServiceDefinition,
    handlers: gameHandlers(parts),
    routineMethods: ["roll", "play"],
    settings: serverSettings,
    log: logger,
    tokens,
  }).catch(async (error: unknown) => {
    await disconnect();
    throw error;
  });
  const upkeep = startUpkeep(parts, server);

  return {
    address: server.address,
    ready: upkeep.ready,
    async stop() {
      await Promise.all([server.stop(), upkeep.stop()]);
      await disconnect();
    },
  };
}
