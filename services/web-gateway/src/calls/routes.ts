import { Metadata, type StatusObject, status } from "@grpc/grpc-js";
import { SERVICES, type ServerName, SOCKET } from "@ladders/contracts";

interface Method {
  readonly name: string;
  readonly requestStream: boolean;
  readonly responseStream: boolean;
  readonly responseType: {
    encode(message: unknown): { finish(): Uint8Array };
    decode(bytes: Uint8Array): unknown;
  };
  readonly options: { readonly idempotencyLevel?: string };
}

export interface Route {
  readonly path: string;
  readonly server: ServerName;
  readonly streams: boolean;
  readonly onlyReads: boolean;
  readonly responseType: Method["responseType"];
}

const FOR_GAME_SERVICE: readonly Method[] = [
  SERVICES.prize.definition.methods.settleGame,
  SERVICES.prize.definition.methods.settleGames,
  SERVICES.campaign.definition.methods.holdSeats,
  SERVICES.campaign.definition.methods.releaseHolds,
  SERVICES.campaign.definition.methods.takeHoldChecks,
  SERVICES.staff.definition.methods.getBlockList,
  SERVICES.staff.definition.methods.addAuditRecords,
];

/** The methods that the gateway passes on, by path. */
export const ROUTES: ReadonlyMap<string, Route> = new Map(
  Object.values(SERVICES)
    .flatMap(routesOf)
    .map((route) => [route.path, route]),
);

/** The answer to a path that has no route. */
export function noSuchMethod(path: string): StatusObject & { httpStatus: number } {
  const details = `the gateway has no such method; ${adviceFor(path.toLowerCase().split("/").at(-1))}`;
  return { code: status.UNIMPLEMENTED, details, metadata: new Metadata(), httpStatus: 404 };
}

function adviceFor(name = ""): string {
  if (name === "play") return `Play is on the WebSocket at ${SOCKET.path}`;

  const meant = [...ROUTES.keys()].find((path) => path.toLowerCase().endsWith(`/${name}`));
  return meant ? `did you mean ${meant}?` : "if it exists, use gRPC on its service's own port";
}

function routesOf({ server, definition }: (typeof SERVICES)[keyof typeof SERVICES]): Route[] {
  const { fullName, methods } = definition;
  return Object.values<Method>(methods)
    .filter(isPublic)
    .map(({ name, responseStream, responseType, options }) => ({
      path: `/${fullName}/${name}`,
      server,
      streams: responseStream,
      responseType,
      onlyReads: options.idempotencyLevel === "NO_SIDE_EFFECTS",
    }));
}

/** Neither protocol streams requests over HTTP/1.1. */
function isPublic(method: Method): boolean {
  return !method.requestStream && !FOR_GAME_SERVICE.includes(method);
}
