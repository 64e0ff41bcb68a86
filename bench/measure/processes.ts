import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { ROOT } from "../../scripts/set-up/steps.js";
import type { ServerProcesses } from "./meter.js";

export interface NodeCommand {
  /** A path from the repository's root, and its arguments. */
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** Where to write a CPU profile. */
  readonly profileFile?: string | undefined;
}

export interface ServerProcess {
  readonly pid: number;
  /** The first line that it printed. */
  readonly addresses: Readonly<Record<string, string>>;
  stop(): Promise<void>;
}

/** A contender's running processes. */
export interface Servers extends ServerProcesses {
  readonly address: string;
  /** Where Ladders serves its WebSocket. */
  readonly socketUrl?: string | undefined;
  /** What its clients need. */
  readonly env: Readonly<Record<string, string>>;
  readonly profiledPids: readonly number[];
  stop(): Promise<void>;
}

const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** Resolves with all that the command printed. */
export async function runToEnd(command: NodeCommand): Promise<string> {
  const { child, ended } = startNode(command);
  const [output, { code, failure }] = await Promise.all([text(child.stdout), ended]);
  if (code !== 0) throw new Error(`${failure}${output}`);
  return output;
}

export async function startServer(command: NodeCommand): Promise<ServerProcess> {
  const { child, ended } = startNode(command);
  const first = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  if ("failure" in first) throw new Error(first.failure);

  ended.then(({ failure }) => child.killed || console.error(failure));
  return {
    pid: Number(child.pid),
    addresses: JSON.parse(first[0]),
    async stop() {
      child.kill("SIGKILL");
      await ended;
    },
  };
}

/** Starts one of the servers in `peers/`. Its clients get the same settings. */
export async function startPeer(
  name: string,
  args: readonly string[],
  env: Servers["env"] = {},
): Promise<Servers> {
  const { pid, addresses, stop } = await startServer({
    args: [`bench/peers/${name}-server.ts`, ...args],
    env,
  });
  return {
    address: addresses.game ?? "",
    env,
    serverPids: [pid],
    redisPid: undefined,
    profiledPids: [],
    stop,
  };
}

function startNode({ args, env, profileFile }: NodeCommand) {
  const preloads = [
    ...(args[0]?.endsWith(".ts") ? ["--import", "tsx"] : []),
    ...(profileFile ? ["--import", "./bench/measure/profile-hook.js"] : []),
  ];
  // The developer's own settings could point a run at a real server.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("LADDERS_"));

  const child = spawn(process.execPath, [...preloads, ...args], {
    cwd: ROOT,
    env: {
      ...Object.fromEntries(inherited),
      NODE_ENV: "production",
      BENCH_PROFILE_FILE: profileFile,
      ...env,
    },
    stdio: ["ignore", "pipe", "pipe"],
  });
  running.add(child);

  const ended = Promise.all([once(child, "exit"), text(child.stderr)]).then(([[code, signal], stderr]) => {
    running.delete(child);
    return { code: code as number | null, failure: `${args[0]} ended with ${signal ?? code}:\n${stderr}` };
  });
  return { child, ended };
}
