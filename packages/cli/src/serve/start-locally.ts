import { join } from "node:path";
import { SOCKET } from "@ladders/contracts";
import { startPrivateRedis } from "@ladders/private-redis";
import {
  type BoundMethod,
  type Environment,
  integerSetting,
  type Launch,
  type RunningService,
  readServerSettings,
  readSettings,
  startMetricsServer,
} from "@ladders/service-kit";
import { dataFolder, tokenSecret } from "../data-folder.js";
import { dialHost, PORT_OFFSETS, SERVICE_NAMES, type ServiceName } from "./services.js";

/** Those that keep state, and so need Redis and the token secret. */
const STATEFUL_SERVICES: readonly ServiceName[] = ["game", "prize"];

/** A process loads only the services that it runs. */
const SERVICES: Record<ServiceName, StartService> = {
  board: async (launch) => (await import("@ladders/board-service")).startBoardService(launch),
  prize: async (launch) => (await import("@ladders/prize-service")).startPrizeService(launch),
  game: async (launch) => (await import("@ladders/game-service")).startGameService(launch),
  web: async (launch) => (await import("@ladders/web-gateway")).startWebGateway(launch),
};

const METRICS_SETTINGS = { LADDERS_METRICS_PORT: integerSetting(0, 65_535).optional() };
const ADDRESS_SETTINGS = {
  board: "LADDERS_BOARD_ADDRESS",
  game: "LADDERS_GAME_ADDRESS",
  prize: "LADDERS_PRIZE_ADDRESS",
} as const;

type StartService = (launch: Launch) => Promise<RunningService>;

interface LocalOptions {
  readonly services: readonly ServiceName[];
  readonly host: string;
  /** 0 gives each service any free port. */
  readonly portBase: number;
  /** The settings. Redis, the token secret and the services' addresses are filled in where missing. */
  readonly env: Environment;
  /** Gives up a start that is under way. */
  readonly signal?: AbortSignal | undefined;
}

export interface LocalServices {
  /** Where to dial each service that was started, with https:// if it uses TLS. `web`, `socket` and `metrics` are URLs. */
  readonly addresses: Partial<Record<ServiceName | "socket" | "metrics", string>>;
  /** The settings as the services got them. */
  readonly env: Environment;
  /** Resolves once every service can do its work, which may mean waiting for Redis. */
  readonly ready: Promise<unknown>;
  /** Resolves, with the cause, only if the private Redis ends by itself. */
  readonly crashed: Promise<Error>;
  /** Stops the services, and then their Redis. */
  stop(): Promise<void>;
}

/** Starts services in this process, with whatever they need. If one can't start, nothing is left running. */
export async function startLocally(options: LocalOptions): Promise<LocalServices> {
  const { services, host, portBase, signal } = options;
  const env = { ...options.env };
  const { tls } = readServerSettings(env);
  const { LADDERS_METRICS_PORT: metricsPort } = readSettings(METRICS_SETTINGS, env);

  const addresses: LocalServices["addresses"] = {};
  const running: Omit<RunningService, "address">[] = [];
  const localMethods = new Map<string, BoundMethod>();
  let crashed = new Promise<Error>(() => {});

  const dialAddress = (scheme: string, port: number) => `${scheme}${dialHost(host)}:${port}`;

  async function startRedis(): Promise<string> {
    const redis = await startPrivateRedis({ folder: join(dataFolder(env), "redis"), signal });
    running.push({ ready: Promise.resolve(), stop: redis.stop });
    crashed = redis.crashed;
    return redis.url;
  }

  /** Gives the port that the service took. */
  async function track(starting: Promise<RunningService>): Promise<number> {
    const service = await starting;
    running.push(service);
    if (service.socketAddress)
      addresses.socket = dialAddress(tls ? "wss://" : "ws://", portOf(service.socketAddress)) + SOCKET.path;
    return portOf(service.address);
  }

  async function startService(name: ServiceName): Promise<void> {
    const start = SERVICES[name];
    const starting = start({
      host,
      port: portBase && portBase + PORT_OFFSETS[name],
      env: { ...env },
      localMethods,
      gameAddress: () => env.LADDERS_GAME_ADDRESS,
    });
    const port = await track(starting);
    addresses[name] = dialAddress(tls ? "https://" : name === "web" ? "http://" : "", port);

    // An address that was given may lead to other replicas too.
    if (name === "web" || env[ADDRESS_SETTINGS[name]]) return;
    env[ADDRESS_SETTINGS[name]] = addresses[name];
    for (const [path, method] of (await starting).methods ?? []) localMethods.set(path, method);
  }

  async function stop(): Promise<void> {
    const last = running.pop();
    await last?.stop().finally(stop);
  }

  try {
    if (services.some((name) => STATEFUL_SERVICES.includes(name))) {
      env.LADDERS_TOKEN_SECRET = tokenSecret(env);
      if (!env.LADDERS_REDIS_SENTINELS) env.LADDERS_REDIS_URL ||= await startRedis();
    }

    for (const name of SERVICE_NAMES) {
      signal?.throwIfAborted();
      if (services.includes(name)) await startService(name);
      else if (name !== "web" && portBase) {
        env[ADDRESS_SETTINGS[name]] ||= dialAddress(tls ? "https://" : "", portBase + PORT_OFFSETS[name]);
      }
    }

    if (metricsPort !== undefined) {
      const port = await track(startMetricsServer({ host, port: metricsPort, env }));
      addresses.metrics = `${dialAddress("http://", port)}/metrics`;
    }
  } catch (error) {
    await stop();
    throw error;
  }

  return { addresses, env, ready: Promise.all(running.map(({ ready }) => ready)), crashed, stop };
}

function portOf(address: string): number {
  return Number(address.split(":").at(-1));
}
