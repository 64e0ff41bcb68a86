import type { Launch, RunningService } from "@ladders/service-kit";

/** Each comes after those that it calls. They start in this order, and stop in the reverse. */
export const SERVICE_NAMES = ["board", "prize", "game", "web"] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

export const DEFAULT_PORT_BASE = 7400;
export const PORT_OFFSETS = { web: 0, board: 1, game: 2, prize: 3 } as const;

/** Those that keep state, and so need Redis and the token secret. */
export const STATEFUL_SERVICES: readonly ServiceName[] = ["game", "prize"];

type StartService = (launch: Launch) => Promise<RunningService>;

/** A process loads only the services that it runs. */
export const SERVICES: Record<ServiceName, StartService> = {
  board: async (launch) => (await import("@ladders/board-service")).startBoardService(launch),
  prize: async (launch) => (await import("@ladders/prize-service")).startPrizeService(launch),
  game: async (launch) => (await import("@ladders/game-service")).startGameService(launch),
  web: async (launch) => (await import("@ladders/web-gateway")).startWebGateway(launch),
};
