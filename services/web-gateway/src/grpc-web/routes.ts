import { proto } from "@ladders/contracts";

const SERVICES = {
  board: proto.BoardServiceDefinition,
  game: proto.GameServiceDefinition,
  prize: proto.PrizeServiceDefinition,
};

export type ServiceName = keyof typeof SERVICES;

interface Method {
  readonly name: string;
  readonly requestStream: boolean;
  readonly responseStream: boolean;
  readonly options: { readonly idempotencyLevel?: string };
}

export interface Route {
  readonly path: string;
  readonly service: ServiceName;
  readonly streams: boolean;
  readonly onlyReads: boolean;
}

/** The methods that browsers may call, by path. */
export const ROUTES: ReadonlyMap<string, Route> = new Map(
  (["board", "game", "prize"] as const).flatMap(routesOf).map((route) => [route.path, route]),
);

function routesOf(service: ServiceName): Route[] {
  const { fullName, methods } = SERVICES[service];
  return Object.values<Method>(methods)
    .filter(isForBrowsers)
    .map(({ name, responseStream, options }) => ({
      path: `/${fullName}/${name}`,
      service,
      streams: responseStream,
      onlyReads: options.idempotencyLevel === "NO_SIDE_EFFECTS",
    }));
}

/** gRPC-Web can't stream requests, and paying winners is for game-service alone. */
function isForBrowsers(method: Method): boolean {
  return !method.requestStream && method !== SERVICES.prize.methods.settleGame;
}
