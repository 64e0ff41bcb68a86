import { chmodSync, closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { crashReport } from "./crash-report.js";
import { dockerConfig, findDockerEngine } from "./docker.js";
import { findRedisServer, NoRedisError, type SearchOptions } from "./find-redis-server.js";
import { type LaunchConfig, nativeConfig } from "./launch-config.js";
import { type FolderLock, lockFolder } from "./lock-folder.js";
import { startChild } from "./start-child.js";

const LOG_FILE = "redis.log";
const URL_FILE = "url";
const POLL_INTERVAL_MS = 15;

interface PrivateRedisOptions extends SearchOptions {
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
  const config = await chooseConfig(folder, options).catch((error) => {
    lock.release();
    throw error;
  });
  const redis = launch(config, folder, lock);

  try {
    while (!(await config.isReady())) {
      options.signal?.throwIfAborted();
      const crash = await Promise.race([redis.crashed, sleep(POLL_INTERVAL_MS)]);
      if (crash) throw crash;
    }
    writeFileSync(join(folder, URL_FILE), `${config.url}\n`, { mode: 0o600 });
    return redis;
  } catch (error) {
    await redis.stop();
    throw error;
  }
}

async function chooseConfig(folder: string, options: SearchOptions): Promise<LaunchConfig> {
  try {
    return nativeConfig(await findRedisServer(options), folder);
  } catch (error) {
    const engine = error instanceof NoRedisError && (await findDockerEngine(options));
    if (!engine) throw error;
    return dockerConfig(engine, folder);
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

function launch(config: LaunchConfig, folder: string, lock: FolderLock): PrivateRedis {
  const logFile = join(folder, LOG_FILE);
  const output = openSync(logFile, "w");
  const child = startChild(config.command, { output, lock: lock.descriptor });
  closeSync(output);

  let stopped: Promise<void> | undefined;
  const crashed = new Promise<Error>((resolve) => {
    child.exited.then(() => stopped || resolve(crashReport(folder, logFile))).catch(resolve);
  });

  return {
    url: config.url,
    crashed,
    stop() {
      stopped ??= child.stop().finally(() => {
        config.cleanUp();
        lock.release();
      });
      return stopped;
    },
  };
}
