import { createHash, randomBytes } from "node:crypto";
import { realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import getPort from "get-port";
import { answersPing, DURABLE_ARGUMENTS, type LaunchConfig } from "./launch-config.js";
import { findProgram, type RunOptions, runProgram } from "./programs.js";

const IMAGE = "redis:8-alpine";
const CONFIG_FILE = "docker.conf";
const ENGINE_TIMEOUT_MS = 10_000;

interface DockerEngine {
  readonly program: string;
  /** Who in a container is this user outside it. */
  readonly user: string;
}

export async function findDockerEngine(options: RunOptions): Promise<DockerEngine | undefined> {
  const program = findProgram("docker", options.env);
  if (!program) return undefined;

  const args = ["info", "--format", "{{.SecurityOptions}}"];
  const security = await runProgram(program, args, { ...options, timeoutMs: ENGINE_TIMEOUT_MS }).catch(
    () => "",
  );
  if (!security.includes("name=")) return undefined;
  return {
    program,
    user: security.includes("rootless") ? "0:0" : `${process.getuid?.()}:${process.getgid?.()}`,
  };
}

/** Redis in a container. A socket can't leave Docker's virtual machine, so it has a loopback port and a password. */
export async function dockerConfig({ program, user }: DockerEngine, folder: string): Promise<LaunchConfig> {
  process.stderr.write(`Running Redis in Docker, from the image ${IMAGE}...\n`);
  const port = await getPort({ host: "127.0.0.1" });

  // In a file, since other users can read a command line.
  const password = randomBytes(24).toString("hex");
  writeFileSync(join(folder, CONFIG_FILE), `requirepass ${password}\n`, { mode: 0o600 });

  // The engine refuses a second container of this name, even if the client that held the folder's lock was killed.
  const name = `ladders-redis-${createHash("sha256").update(realpathSync(folder)).digest("hex").slice(0, 12)}`;
  const container = [
    ["--name", name],
    ["--user", user],
    ["--mount", `type=bind,"source=${folder.replaceAll('"', '""')}",target=/data`],
    ["--publish", `127.0.0.1:${port}:6379`],
    ["--entrypoint", "redis-server"],
  ].flat();

  return {
    command: [
      program,
      "run",
      "--rm",
      ...container,
      IMAGE,
      `/data/${CONFIG_FILE}`,
      "--dir",
      "/data",
      ...DURABLE_ARGUMENTS,
    ],
    url: `redis://:${password}@127.0.0.1:${port}`,
    isReady: () => answersPing({ host: "127.0.0.1", port }, password),
    cleanUp() {},
  };
}
