import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPrivateRedis } from "@ladders/private-redis";
import { SERVICE_NAMES, type ServiceName } from "../../packages/cli/src/serve/services.js";
import type { Environment } from "./ladders-process.js";
import { reservePorts } from "./reserve-ports.js";
import { ServiceProcess } from "./service-process.js";
import { openStack, type Stack } from "./stack.js";

export interface StackOptions {
  /** Settings for every service. Rate limits are off unless set, and unless they name a Redis, one is started. */
  readonly env?: Environment;
  /** Settings for one service, over `env`. */
  readonly serviceEnv?: Partial<Record<ServiceName, Environment>>;
  /** Default: one of each. With 0 a service has an address and a process, which isn't started. */
  readonly replicas?: Partial<Record<ServiceName, number>>;
  /** The `ladders` that serves. Default: this checkout's. */
  readonly program?: string;
}

export interface DedicatedStack extends Stack {
  readonly processes: Record<ServiceName, ServiceProcess[]>;
  readonly redisUrl: string;
  stop(): Promise<void>;
}

/** Starts a stack of separate processes, and resolves once all are ready. The caller stops it. */
export async function startStack(options: StackOptions = {}): Promise<DedicatedStack> {
  const { env = {}, serviceEnv = {}, replicas = {}, program } = options;
  const processes = await planProcesses(replicas);
  const everyProcess = Object.values(processes).flat();
  const stack = openStack(accessTo(processes, env));

  const folder = mkdtempSync(join(tmpdir(), "ladders-stack-"));
  const redis =
    env.LADDERS_REDIS_URL || env.LADDERS_REDIS_SENTINELS ? undefined : await startPrivateRedis({ folder });
  const redisUrl = redis?.url ?? env.LADDERS_REDIS_URL ?? "";

  async function stop(): Promise<void> {
    stack.close();
    await Promise.all(everyProcess.map((each) => each.dispose()));
    await redis?.stop();
    rmSync(folder, { recursive: true, force: true });
  }

  const sharedEnv = { ...stack.env, LADDERS_RATE_LIMITS: "off", ...env, LADDERS_REDIS_URL: redisUrl };
  for (const each of everyProcess) {
    each.env = { ...sharedEnv, ...serviceEnv[each.name] };
    each.program = program;
  }

  try {
    const wanted = everyProcess.filter(({ name }) => replicas[name] !== 0);
    await Promise.all(wanted.map((each) => each.start()));
  } catch (error) {
    await stop();
    throw error;
  }
  return { ...stack, processes, redisUrl, stop };
}

async function planProcesses(replicas: Partial<Record<ServiceName, number>>) {
  const processes: DedicatedStack["processes"] = { board: [], prize: [], game: [], web: [] };

  for (const name of SERVICE_NAMES) {
    while (processes[name].length < (replicas[name] || 1)) {
      processes[name].push(new ServiceProcess(name, await reservePorts()));
    }
  }
  return processes;
}

function accessTo(processes: DedicatedStack["processes"], env: Environment) {
  const tls = Boolean(env.LADDERS_TLS_CERT_FILE);
  const addressesOf = (name: ServiceName) =>
    processes[name].map(({ address }) => (tls ? `https://${address}` : address)).join(",");

  return {
    addresses: { board: addressesOf("board"), game: addressesOf("game"), prize: addressesOf("prize") },
    webUrl: `${tls ? "https" : "http"}://${processes.web[0].address}`,
    secret: env.LADDERS_TOKEN_SECRET ?? randomBytes(32).toString("hex"),
    ca: env.LADDERS_TLS_CA_FILE && readFileSync(env.LADDERS_TLS_CA_FILE, "utf8"),
  };
}
