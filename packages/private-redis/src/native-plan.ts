import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { answersPing } from "./ping.js";
import { DURABLE_ARGUMENTS, type RedisPlan } from "./redis-plan.js";

// macOS allows 104 bytes with the closing zero, and Linux 108.
const MAX_SOCKET_PATH_BYTES = 103;
const SOCKET_NAME = "redis.sock";
const SPARE_PREFIX = "ladders-";

/** Redis as a process of this user, with no TCP port: only a socket in a folder that nobody else may enter. */
export function nativePlan(program: string, folder: string): RedisPlan {
  const spareFolder = fitsSocket(folder) ? undefined : makeShortFolder();
  const path = join(spareFolder ?? folder, SOCKET_NAME);
  const listening = ["--port", "0", "--unixsocket", path, "--unixsocketperm", "700"];

  return {
    command: [program, "--dir", folder, ...listening, ...DURABLE_ARGUMENTS],
    url: `unix://${path.split("/").map(encodeURIComponent).join("/")}`,
    isReady: () => answersPing({ path }),
    cleanUp() {
      if (spareFolder) rmSync(spareFolder, { recursive: true, force: true });
    },
  };
}

function makeShortFolder(): string {
  const parent = fitsSocket(join(tmpdir(), `${SPARE_PREFIX}XXXXXX`)) ? tmpdir() : "/tmp";
  return mkdtempSync(join(parent, SPARE_PREFIX));
}

function fitsSocket(folder: string): boolean {
  return Buffer.byteLength(join(folder, SOCKET_NAME)) <= MAX_SOCKET_PATH_BYTES;
}
