import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findRedisServer } from "@ladders/private-redis";
import { Redis } from "ioredis";
import { DURABLE_ARGUMENTS } from "../../packages/private-redis/src/launch-config.js";
import { waitUntil } from "./wait-until.js";

const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) child.kill("SIGKILL");
});

/** A durable Redis on a loopback port, which keeps its port, its data and its rewritten config when it is started again. */
export class RedisServer {
  readonly port: number;
  /** The test's own connection. Its commands wait while the server is away. */
  readonly client: Redis;
  /** All that it has printed, in every start so far. */
  logText = "";
  readonly #arguments: string[];
  readonly #folder = mkdtempSync(join(tmpdir(), "ladders-redis-"));
  #child: ChildProcess | undefined;

  constructor(port: number, extraArguments: string[] = [], password: string | undefined = undefined) {
    this.port = port;
    const config = join(this.#folder, "redis.conf");
    writeFileSync(config, "");
    this.#arguments = [
      config,
      ...["--bind", "127.0.0.1", "--port", String(port), "--dir", this.#folder],
      ...(extraArguments.includes("--sentinel") ? [] : DURABLE_ARGUMENTS),
      ...(password ? ["--requirepass", password] : []),
      ...extraArguments,
    ];
    this.client = new Redis({
      host: "127.0.0.1",
      port,
      password,
      maxRetriesPerRequest: null,
      maxLoadingRetryTime: 50,
      retryStrategy: () => 25,
    }).on("error", () => {});
  }

  get isRunning(): boolean {
    return this.#child !== undefined && running.has(this.#child);
  }

  /** Resolves once the server has loaded its data. */
  async start(): Promise<void> {
    const child = spawn(await findRedisServer(), this.#arguments);
    this.#child = child;
    running.add(child);
    child.once("exit", () => running.delete(child));

    const earlierLength = this.logText.length;
    const collect = (text: Buffer) => {
      this.logText += text;
    };
    child.stdout.on("data", collect);
    child.stderr.on("data", collect);

    await waitUntil("Redis to start", () => {
      const output = this.logText.slice(earlierLength);
      if (!running.has(child)) throw new Error(`Redis ended while starting:\n${output}`);
      return /Ready to accept connections|Sentinel ID is/.test(output);
    });
  }

  /** Sends a signal without waiting, such as SIGSTOP or SIGCONT. */
  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  /** One field of INFO. */
  async info(field: string): Promise<string | undefined> {
    return new RegExp(`^${field}:(.*)\r$`, "m").exec(await this.client.info())?.[1];
  }

  async kill(): Promise<void> {
    if (!this.#child || !running.has(this.#child)) return;

    this.#child.kill("SIGKILL");
    await once(this.#child, "exit");
  }

  async dispose(): Promise<void> {
    this.client.disconnect();
    await this.kill();
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
