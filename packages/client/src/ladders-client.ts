import { type proto, SERVICES, type ServiceName } from "@ladders/contracts";
import {
  callStream,
  callUnary,
  type LaddersCallOptions,
  OpenCalls,
  type Replicas,
  type Route,
} from "./call.js";
import { planRetries } from "./retry.js";
import { readToken } from "./token.js";

const DEFAULT_TIMEOUT_MS = 30_000;

/** All the services, as one caller. */
export interface LaddersClient {
  readonly board: proto.BoardServiceClient<LaddersCallOptions>;
  readonly game: proto.GameServiceClient<LaddersCallOptions>;
  readonly prize: proto.PrizeServiceClient<LaddersCallOptions>;
  readonly campaign: proto.CampaignServiceClient<LaddersCallOptions>;
  readonly webhook: proto.WebhookServiceClient<LaddersCallOptions>;
  readonly token: string | undefined;
  /** The subject of the token. */
  readonly playerId: string | undefined;
  /** Another caller on the same connections. */
  withToken(token: string | undefined): LaddersClient;
  /** Closes the connections, for every caller that shares them. Calls and streams under way fail. */
  close(): void;
}

export interface ClientOptions {
  readonly token?: string | undefined;
  /** The deadline of a unary call with all its retries. Default 30 s. */
  readonly timeoutMs?: number | undefined;
}

interface MethodDefinition {
  readonly requestStream: boolean;
  readonly responseStream: boolean;
  readonly options: { readonly idempotencyLevel?: string };
}

/** With `sockets`, `Play` goes there. */
export function createLaddersClient(
  replicasOf: (service: ServiceName) => Replicas,
  sockets: Replicas | undefined,
  { token, timeoutMs = DEFAULT_TIMEOUT_MS }: ClientOptions,
): LaddersClient {
  const services = {
    board: replicasOf("board"),
    game: replicasOf("game"),
    prize: replicasOf("prize"),
    campaign: replicasOf("campaign"),
    webhook: replicasOf("webhook"),
  };
  const openCalls = new OpenCalls();

  function close(): void {
    openCalls.close();
    for (const replicas of Object.values(services)) replicas.close();
  }

  function withToken(token: string | undefined): LaddersClient {
    const bind = <Name extends ServiceName>(name: Name) =>
      bindMethods(SERVICES[name].definition.methods, sockets, {
        replicas: services[name],
        token,
        timeoutMs,
        openCalls,
      }) as LaddersClient[Name];

    return {
      board: bind("board"),
      game: bind("game"),
      prize: bind("prize"),
      campaign: bind("campaign"),
      webhook: bind("webhook"),
      token,
      playerId: readToken(token)?.playerId,
      withToken,
      close,
    };
  }

  return withToken(token);
}

function bindMethods(
  methods: Readonly<Record<string, MethodDefinition>>,
  sockets: Replicas | undefined,
  service: Omit<Route, "method" | "requestStream">,
): unknown {
  const bound = Object.entries(methods).map(([method, definition]) => {
    const replicas = (method === "play" && sockets) || service.replicas;
    const route = { ...service, replicas, method, requestStream: definition.requestStream };
    const isIdempotent = definition.options.idempotencyLevel !== undefined;

    const call = (request: object = {}, options = {}) =>
      definition.responseStream
        ? callStream(route, request, options)
        : callUnary(route, planRetries(method, isIdempotent, request), options);
    return [method, call];
  });
  return Object.fromEntries(bound);
}

/** Signs up a guest, and returns a client that calls as them. Keep its `token`: nothing else opens their wallet. */
export async function signUp(client: LaddersClient, name: string): Promise<LaddersClient> {
  const { token } = await client.game.createPlayer({ name });
  return client.withToken(token);
}
