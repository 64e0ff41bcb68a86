import type { ServerProcesses } from "./measure/meter.js";
import { startServer } from "./measure/processes.js";
import { startStack } from "./ours/stack.js";
import type { Workload } from "./work.js";

/** A contender's running processes. */
export interface Servers extends ServerProcesses {
  readonly address: string;
  /** What its clients need. */
  readonly env: Readonly<Record<string, string>>;
  readonly profiledPids: readonly number[];
  stop(): Promise<void>;
}

export interface Contender {
  readonly title: string;
  readonly isPeer: boolean;
  /** A module's URL, since the peers' code can't be imported before they are installed. */
  readonly driver: string;
  readonly variant: string;
  start(workload: Workload, profileFile: string | undefined): Promise<Servers>;
}

export const CONTENDERS = {
  ladders: ours("Ladders, `Play` stream", "stream"),
  "ladders-client": ours("Ladders, `playEagerly`", "client"),
  "ladders-unary": ours("Ladders, `Roll` and `WatchGame`", "unary"),
  "boardgame.io": peer("boardgame.io", "boardgame", ""),
  colyseus: peer("Colyseus, a broadcast per move", "colyseus", "broadcast"),
  "colyseus-batched": peer("Colyseus, batched per tick", "colyseus", "batched"),
  "bare-grpc": peer("grpc-js alone, in memory", "bare-grpc", ""),
} as const;

export type ContenderName = keyof typeof CONTENDERS;

function ours(title: string, variant: string): Contender {
  const start: Contender["start"] = (_workload, profileFile) => startStack(profileFile);
  return { title, isPeer: false, driver: moduleUrl("ours/driver.ts"), variant, start };
}

function peer(title: string, name: string, variant: string): Contender {
  async function start({ boardSize }: Workload): Promise<Servers> {
    const args = [`bench/peers/${name}-server.ts`, String(boardSize)];
    const { pid, addresses, stop } = await startServer({ args });
    const address = addresses.game ?? "";
    return { address, env: {}, serverPids: [pid], redisPid: undefined, profiledPids: [], stop };
  }

  return { title, isPeer: true, driver: moduleUrl(`peers/${name}-driver.ts`), variant, start };
}

function moduleUrl(path: string): string {
  return new URL(path, import.meta.url).href;
}
