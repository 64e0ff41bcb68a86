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
import { prizeHandlers } from "./handlers.js";
import { readPrizeSettings } from "./settings.js";
import { watchHealth } from "./watch-health.js";

export async function startPrizeService(launch: Launch): Promise<RunningService> {
  const serverSettings = readServerSettings(launch.env);
  const settings = readPrizeSettings(launch.env);
  const log = createLogger("prize-service", serverSettings.logLevel);
  const redis = new RedisLink(readRedisSettings(launch.env), log);

  const server = await startGrpcServer(launch, {
    definition: proto.PrizeServiceDefinition,
    handlers: prizeHandlers(redis, settings),
    settings: serverSettings,
    tokens: new Tokens(settings.tokenSecret),
    log,
  }).catch((error) => {
    redis.close();
    throw error;
  });
  const health = watchHealth(server, redis, log);

  return {
    address: server.address,
    ready: health.ready,
    async stop() {
      await health.stop();
      await server.stop();
      redis.close();
    },
  };
}
