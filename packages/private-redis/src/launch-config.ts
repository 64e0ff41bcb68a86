import { mkdtempSync, rmSync } from "node:fs";
import { connect, type NetConnectOpts } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const DURABLE_ARGUMENTS = [
  ["--appendonly", "yes"],
  ["--appendfsync", "always"],
  ["--maxmemory-policy", "noeviction"],
  ["--save", ""],
  // Plain commands rather than a snapshot, which an older Redis or a Valkey found on a later day couldn't load.
  ["--aof-use-rdb-preamble", "no"],
].flat();

// macOS allows 104 bytes with the closing zero, and Linux 108.
const MAX_SOCKET_PATH_BYTES = 103;
const SOCKET_NAME = "redis.sock";
const SOCKET_FOLDER_PREFIX = "ladders-";

const PING_TIMEOUT_MS = 1000;

/** One way to run Redis on a data folder. */
export interface LaunchConfig {
  readonly command: readonly string[];
  /** What goes in LADDERS_REDIS_URL. */
  readonly url: string;
  /** Whether Redis has loaded its data and takes commands. */
  isReady(): Promise<boolean>;
  /** Removes what the config made outside the data folder. */
  cleanUp(): void;
}

/** Redis as a process of this user, with no TCP port: only a socket in a folder that nobody else may enter. */
export function nativeConfig(program: string, folder: string): LaunchConfig {
  const socketFolder = fitsSocket(folder) ? undefined : makeShortFolder();
  const path = join(socketFolder ?? folder, SOCKET_NAME);
  const listening = ["--port", "0", "--unixsocket", path, "--unixsocketperm", "700"];

  return {
    command: [program, "--dir", folder, ...listening, ...DURABLE_ARGUMENTS],
    url: `unix://${path.split("/").map(encodeURIComponent).join("/")}`,
    isReady: () => answersPing({ path }),
    cleanUp() {
      if (socketFolder) rmSync(socketFolder, { recursive: true, force: true });
    },
  };
}

function makeShortFolder(): string {
  const parent = fitsSocket(join(tmpdir(), `${SOCKET_FOLDER_PREFIX}XXXXXX`)) ? tmpdir() : "/tmp";
  return mkdtempSync(join(parent, SOCKET_FOLDER_PREFIX));
}

function fitsSocket(folder: string): boolean {
  return Buffer.byteLength(join(folder, SOCKET_NAME)) <= MAX_SOCKET_PATH_BYTES;
}

/** Whether a Redis answers PING, which it doesn't while it loads its data. */
export async function answersPing(endpoint: NetConnectOpts, password?: string): Promise<boolean> {
  const socket = connect(endpoint).setEncoding("utf8");
  socket.setTimeout(PING_TIMEOUT_MS, () => socket.destroy());
  socket.write(`${password ? `AUTH ${password}\r\n` : ""}PING\r\nQUIT\r\n`);

  const replies = await socket.toArray().catch(() => []);
  return replies.join("").includes("+PONG");
}
