import { type proto, SERVICES, type ServiceName } from "@ladders/contracts";
import {
  callStream,
  callUnary,
  type LaddersCallOptions,
  OpenCalls,
  type Replicas,
  type Route,
} from "./call.js";
import { checkRequest } from "./request/check-request.js";
import { readToken } from "./token.js";

const DEFAULT_TIMEOUT_MS = 30_000;

type CaseIn<Request> = Extract<Request[keyof Request], { $case: string; value?: unknown }>;

/** A request in which a oneof's case may also be a field of its own: `{ board }`. */
type Natural<Request> = [CaseIn<Request>] extends [never]
  ? Request
  : Request & { [Case in CaseIn<Request> as Case["$case"]]?: Case["value"] };

type Methods<Generated> = {
  [Name in keyof Generated]: Generated[Name] extends (
    request: infer Request,
    ...rest: infer Rest
  ) => infer Answer
    ? (
        request: Request extends AsyncIterable<infer Each> ? AsyncIterable<Natural<Each>> : Natural<Request>,
        ...rest: Rest
      ) => Answer
    : never;
};

/** All the services, as one caller. */
export interface LaddersClient {
  readonly board: Methods<proto.BoardServiceClient<LaddersCallOptions>>;
  readonly game: Methods<proto.GameServiceClient<LaddersCallOptions>>;
  readonly prize: Methods<proto.PrizeServiceClient<LaddersCallOptions>>;
  readonly campaign: Methods<proto.CampaignServiceClient<LaddersCallOptions>>;
  readonly webhook: Methods<proto.WebhookServiceClient<LaddersCallOptions>>;
  readonly staff: Methods<proto.StaffServiceClient<LaddersCallOptions>>;
  readonly token: string | undefined;
  /** The subject of the token, or the id that `signIn` found. */
  readonly playerId: string | undefined;
  /** Another caller on the same connections. */
  withToken(token: string | undefined, playerId?: string): LaddersClient;
  /** Closes the connections, for every caller that shares them. Calls and streams under way fail. */
  close(): void;
}

export interface ClientOptions {
  readonly token?: string | undefined;
  /** The deadline of a unary call with all its retries. Default 30 s. */
  readonly timeoutMs?: number | undefined;
}

interface MethodDefinition {
  readonly name: string;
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
    staff: replicasOf("staff"),
  };
  const openCalls = new OpenCalls();

  function close(): void {
    openCalls.close();
    for (const replicas of Object.values(services)) replicas.close();
  }

  function withToken(token: string | undefined, playerId = readToken(token)?.playerId): LaddersClient {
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
      staff: bind("staff"),
      token,
      playerId,
      withToken,
      close,
    };
  }

  return withToken(token);
}

function bindMethods(
  methods: Readonly<Record<string, MethodDefinition>>,
  sockets: Replicas | undefined,
  service: Pick<Route, "replicas" | "token" | "timeoutMs" | "openCalls">,
): unknown {
  const bound = Object.entries(methods).map(([method, definition]) => {
    const requestType = `${definition.name}Request`;
    const route: Route = {
      ...service,
      replicas: (method === "play" && sockets) || service.replicas,
      method,
      requestStream: definition.requestStream,
      isIdempotent: definition.options.idempotencyLevel !== undefined,
      check: (request) => checkRequest(requestType, request ?? {}),
    };

    const call = (request: unknown, options = {}) =>
      definition.responseStream ? callStream(route, request, options) : callUnary(route, request, options);
    return [method, call];
  });
  return Object.fromEntries(bound);
}

/** Signs up a guest, and returns a client that calls as them. Keep its `token`: nothing else opens their wallet. */
export async function signUp(client: LaddersClient, name: string): Promise<LaddersClient> {
  const { token } = await client.game.createPlayer({ name });
  return client.withToken(token);
}

/** Returns a client whose `playerId` is the server's, which for a provider's token needn't be its subject. */
export async function signIn(client: LaddersClient, token = client.token): Promise<LaddersClient> {
  const { player } = await client.withToken(token).game.getPlayer({});
  return client.withToken(token, player?.id);
}
