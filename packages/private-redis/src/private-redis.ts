import { chmodSync, closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { dockerPlan, findDockerEngine } from "./docker-plan.js";
import { findRedisServer, type SearchOptions } from "./find-redis-server.js";
import { type FolderLock, lockFolder } from "./lock-folder.js";
import { nativePlan } from "./native-plan.js";
import { NoRedisError } from "./no-redis-error.js";
import type { RedisPlan } from "./redis-plan.js";
import { startTethered } from "./tethered-process.js";

const LOG_FILE = "redis.log";
const URL_FILE = "url";
const QUOTED_LOG_LINES = 5;
const POLL_INTERVAL_MS = 15;

export interface PrivateRedisOptions extends SearchOptions {
  /** Where Redis keeps its data. It is made if missing, and closed to other users. */
  readonly folder: string;
}

export interface PrivateRedis {
  /** What goes in LADDERS_REDIS_URL. */
  readonly url: string;
  /** Resolves, with the cause, only if Redis ends without being told to. */
  readonly crashed: Promise<Error>;
  stop(): Promise<void>;
}

/** Starts a durable Redis that only this user can reach, and that ends when this process does. */
export async function startPrivateRedis(options: PrivateRedisOptions): Promise<PrivateRedis> {
  if (process.platform === "win32") {
    throw new Error("the private Redis doesn't run on Windows. Use WSL, or set LADDERS_REDIS_URL");
  }

  const folder = resolve(options.folder);
  const lock = await takeFolder(folder);
  const plan = await choosePlan(folder, options).catch((error) => {
    lock.release();
    throw error;
  });
  const redis = launch(plan, folder, lock);

  try {
    while (!(await plan.isReady())) {
      options.signal?.throwIfAborted();
      const crash = await Promise.race([redis.crashed, sleep(POLL_INTERVAL_MS)]);
      if (crash) throw crash;
    }
    writeFileSync(join(folder, URL_FILE), `${plan.url}\n`, { mode: 0o600 });
    return redis;
  } catch (error) {
    await redis.stop();
    throw error;
  }
}

async function choosePlan(folder: string, options: SearchOptions): Promise<RedisPlan> {
  try {
    return nativePlan(await findRedisServer(options), folder);
  } catch (error) {
    const engine = error instanceof NoRedisError && (await findDockerEngine(options));
    if (!engine) throw error;
    return dockerPlan(engine, folder);
  }
}

async function takeFolder(folder: string): Promise<FolderLock> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  chmodSync(folder, 0o700);

  const lock = await lockFolder(folder);
  if (lock) return lock;

  throw new Error(
    `another process is running Redis on ${folder}\n` +
      `To share that Redis, set LADDERS_REDIS_URL to the address in ${join(folder, URL_FILE)}\n` +
      "To run a separate server, set another LADDERS_DATA_DIR",
  );
}

function launch(plan: RedisPlan, folder: string, lock: FolderLock): PrivateRedis {
  const logFile = join(folder, LOG_FILE);
  const output = openSync(logFile, "w");
  const child = startTethered(plan.command, { output, lock: lock.descriptor });
  closeSync(output);

  let stopped: Promise<void> | undefined;
  const crashed = new Promise<Error>((resolve) => {
    child.exited.then(() => stopped || resolve(crashReport(logFile))).catch(resolve);
  });

  return {
    url: plan.url,
    crashed,
    stop() {
      stopped ??= child.stop().finally(() => {
        plan.cleanUp();
        lock.release();
      });
      return stopped;
    },
  };
}

function crashReport(logFile: string): Error {
  const lastLines = readFileSync(logFile, "utf8").trimEnd().split("\n").slice(-QUOTED_LOG_LINES);
  return new Error([`the private Redis has stopped. Its log, ${logFile}, ends:`, ...lastLines].join("\n"));
}
