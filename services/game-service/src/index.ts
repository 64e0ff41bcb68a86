import { proto } from "@ladders/contracts";
import {
  createLogger,
  type Launch,
  type RunningService,
  readServerSettings,
  startGrpcServer,
} from "@ladders/service-kit";
import { gameHandlers } from "./handlers/index.js";
import { assembleParts } from "./parts.js";
import { startUpkeep } from "./upkeep.js";

export async function startGameService(launch: Launch): Promise<RunningService> {
  const settings = readServerSettings(launch.env);
  const log = createLogger("game-service", settings.logLevel);
  const parts = assembleParts(launch.env, log);

  const server = await startGrpcServer(launch, {
    definition: proto.GameServiceDefinition,
    handlers: gameHandlers(parts),
    routineMethods: ["roll", "play"],
    tokens: parts.tokens,
    settings,
    log,
  }).catch(async (error: unknown) => {
    await parts.disconnect();
    throw error;
  });
  const upkeep = startUpkeep(parts, server);

  return {
    address: server.address,
    ready: upkeep.ready,
    async stop() {
      await Promise.all([server.stop(), upkeep.stop()]);
      await parts.disconnect();
    },
  };
}
