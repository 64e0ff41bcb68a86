import { proto } from "@ladders/contracts";
import {
  createLogger,
  type Launch,
  RedisConnection,
  type RunningService,
  readRedisSettings,
  readServerSettings,
  startGrpcServer,
  Tokens,
  watchHealth,
} from "@ladders/service-kit";
import { PRIZE_ACCESS } from "./grpc/access.js";
import { prizeHandlers } from "./grpc/handlers.js";
import { Ledger } from "./ledger/ledger.js";
import { readPrizeSettings } from "./settings.js";

const HEALTH_CHECK_MS = 250;

export async function startPrizeService(launch: Launch): Promise<RunningService> {
  const serverSettings = readServerSettings(launch.env);
  const settings = readPrizeSettings(launch.env);
  const log = createLogger("prize-service", serverSettings.logLevel);
  const redis = new RedisConnection(readRedisSettings(launch.env), log);
  const ledger = new Ledger(redis);

  const server = await startGrpcServer(launch, {
    definition: proto.PrizeServiceDefinition,
    access: PRIZE_ACCESS,
    handlers: prizeHandlers(ledger, settings),
    settings: serverSettings,
    tokens: new Tokens(settings.tokenSecret),
    log,
  }).catch((error) => {
    redis.close();
    throw error;
  });

  await redis.firstAttempt();
  const health = watchHealth({ server, log, pauseMs: HEALTH_CHECK_MS, check: () => ledger.check() });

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
