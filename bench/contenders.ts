import { SOCKET } from "../packages/contracts/src/index.js";
import { runStep, unlessCurrent } from "../scripts/set-up/steps.js";
import { FOUR_PROCESSES, ONE_PROCESS, startSite } from "./ladders/site.js";
import { startRedis, startStack } from "./ladders/stack.js";
import { type Servers, startPeer } from "./measure/processes.js";
import { startBareServer } from "./solo/games.js";
import type { Workload } from "./work.js";

export interface Contender {
  readonly title: string;
  readonly isPeer: boolean;
  /** A module's URL, since the peers' code can't be imported before they are installed. */
  readonly driver: string;
  readonly variant: string;
  /** Installs or builds what it needs. */
  readonly prepare?: () => void;
  start(workload: Workload, profileFile: string | undefined): Promise<Servers>;
}

export const CONTENDERS = {
  ladders: ladders("Ladders, `Play` stream", "stream"),
  "ladders-page": onPagesPort("Ladders, one process", ONE_PROCESS),
  "ladders-apart": onPagesPort("Ladders, four processes", FOUR_PROCESSES),
  "ladders-socket": ladders("Ladders, WebSocket", "socket"),
  "ladders-socket-client": ladders("Ladders, `playEagerly` on a WebSocket", "socketClient"),
  "ladders-client": ladders("Ladders, `playEagerly`", "client"),
  "ladders-unary": ladders("Ladders, `Roll` and `WatchGame`", "unary"),
  "ladders-replica": replicated("Ladders, with a replica of Redis", 0),
  "ladders-wait": replicated("Ladders, waiting for that replica", 1),
  "boardgame.io": peer("boardgame.io", "boardgame", ""),
  colyseus: peer("Colyseus, a broadcast per move", "colyseus", "broadcast"),
  "colyseus-batched": peer("Colyseus, batched per tick", "colyseus", "batched"),
  "colyseus-durable": durablePeer("Colyseus, storing its moves"),
  "bare-grpc": peer("grpc-js alone, in memory", "bare-grpc", ""),
  "bare-ws": peer("`node:http` and `ws` alone", "bare-visit", ""),
  "bare-script": {
    title: "`node:http`, a token and one synced script",
    isPeer: true,
    driver: moduleUrl("solo/customer.ts"),
    variant: "",
    start: startBareServer,
  } as Contender,
} as const;

export type ContenderName = keyof typeof CONTENDERS;

function ladders(title: string, variant: string): Contender {
  const start: Contender["start"] = (_workload, profileFile) => startStack(profileFile);
  return { title, isPeer: false, driver: moduleUrl("ladders/driver.ts"), variant, start };
}

function onPagesPort(title: string, layout: readonly string[][]): Contender {
  async function start(_workload: Workload, profileFile: string | undefined): Promise<Servers> {
    const site = await startSite(layout, profileFile);
    return {
      ...site,
      address: site.env.LADDERS_GAME_ADDRESS ?? "",
      socketUrl: `ws://${site.address}${SOCKET.path}`,
    };
  }

  return { ...ladders(title, "socket"), start };
}

function replicated(title: string, minReplicas: 0 | 1): Contender {
  const start: Contender["start"] = (_workload, profileFile) => startStack(profileFile, minReplicas);
  return { ...ladders(title, "stream"), start };
}

function peer(title: string, name: string, variant: string): Contender {
  return {
    title,
    isPeer: true,
    driver: moduleUrl(`peers/${name}-driver.ts`),
    variant,
    prepare: installPeers,
    start: (workload) => startPeer(name, [String(workload.boardSize)]),
  };
}

/** Colyseus on a Redis like Ladders' own. */
function durablePeer(title: string): Contender {
  async function start(workload: Workload): Promise<Servers> {
    const redis = await startRedis();
    const server = await startPeer("colyseus", [
      String(workload.boardSize),
      String(redis.client.options.path),
    ]);
    return { ...server, redisPid: redis.pid, stop: () => server.stop().then(redis.stop) };
  }

  return { ...peer(title, "colyseus", "durable"), start };
}

/** Installs the peers unless that is done, and checks the types that can't be checked without them. */
function installPeers(): void {
  unlessCurrent("bench/node_modules/.installed-from", ["bench/package.json", "bench/package-lock.json"], () =>
    runStep("Installing the peers", [
      "npm",
      "ci",
      "--prefix",
      "bench",
      "--ignore-scripts",
      "--no-audit",
      "--no-fund",
    ]),
  );
  runStep("Checking the peers' types", ["node_modules/.bin/tsc", "--project", "bench/peers"]);
}

function moduleUrl(path: string): string {
  return new URL(path, import.meta.url).href;
}
