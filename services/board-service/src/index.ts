import { proto } from "@ladders/contracts";
import {
  ANYBODY,
  createLogger,
  integerSetting,
  type Launch,
  type RunningService,
  readServerSettings,
  readSettings,
  startGrpcServer,
  tracerOf,
} from "@ladders/service-kit";
import { boardHandlers } from "./handlers.js";
import { WorkQueue } from "./work-queue.js";

const MAX_QUEUED_BOARDS = 256;

const BOARD_SETTINGS = {
  LADDERS_MAX_QUEUED_ANALYSES: integerSetting(1, 1000).default(16),
};

export async function startBoardService(launch: Launch): Promise<RunningService> {
  const settings = readServerSettings(launch.env);
  const analyses = new WorkQueue(readSettings(BOARD_SETTINGS, launch.env).LADDERS_MAX_QUEUED_ANALYSES);
  // New games wait for these, so they never stand behind an analysis.
  const customBoards = new WorkQueue(MAX_QUEUED_BOARDS);

  const server = await startGrpcServer(launch, {
    services: [
      {
        definition: proto.BoardServiceDefinition,
        access: {
          generateBoard: ANYBODY,
          generateStandardBoards: ANYBODY,
          solveBoard: ANYBODY,
          analyzeBoard: ANYBODY,
        },
        handlers: boardHandlers(analyses, customBoards),
      },
    ],
    settings,
    log: createLogger("board-service", settings.logLevel),
    tracer: tracerOf("board-service"),
  });
  server.setServing(true);

  return {
    address: server.address,
    methods: server.methods,
    ready: Promise.resolve(),
    async stop() {
      await Promise.all([analyses.stop(), customBoards.stop(), server.stop()]);
    },
  };
}
