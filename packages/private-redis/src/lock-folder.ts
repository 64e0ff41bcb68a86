import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, constants, mkdirSync, openSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// Long enough for a Redis whose parent has just been killed to finish stopping.
const LOCK_TIMEOUT_MS = 2000;
const MAX_PAUSE_MS = 100;

export interface FolderLock {
  /** A child that inherits this descriptor holds the lock for as long as it lives. */
  readonly descriptor: number;
  release(): void;
}

/**
 * Takes a folder for this process, or gives undefined if another keeps it.
 *
 * Node has no `flock`, and a pid file outlives its process. So a claim is a named pipe that its owner holds open:
 * the kernel knows whether anybody still does. Each process claims first and looks for others second, so of two
 * at least one sees the other and steps back.
 */
export async function lockFolder(folder: string): Promise<FolderLock | undefined> {
  const claims = join(folder, "claims");
  mkdirSync(claims, { recursive: true });

  const deadline = performance.now() + LOCK_TIMEOUT_MS;
  do {
    const name = randomUUID();
    const lock = claim(join(folder, name), join(claims, name));
    const others = readdirSync(claims).filter(
      (other) => other !== name && !removeUnlessHeld(join(claims, other)),
    );
    if (others.length === 0) return lock;

    lock.release();
    await sleep(Math.random() * MAX_PAUSE_MS);
  } while (performance.now() < deadline);
  return undefined;
}

function claim(draft: string, path: string): FolderLock {
  // Other processes remove a pipe that nobody holds, so it is opened before they can see it.
  execFileSync("/bin/sh", ["-c", 'command -p mkfifo "$0"', draft], { stdio: "pipe" });
  const descriptor = openSync(draft, constants.O_RDONLY | constants.O_NONBLOCK);
  renameSync(draft, path);

  return {
    descriptor,
    release() {
      closeSync(descriptor);
      removeUnlessHeld(path);
    },
  };
}

/** Says whether the claim is gone. */
function removeUnlessHeld(path: string): boolean {
  try {
    closeSync(openSync(path, constants.O_WRONLY | constants.O_NONBLOCK));
    return false;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "ENXIO" && code !== "ENOENT") throw error;

    rmSync(path, { force: true });
    return true;
  }
}
