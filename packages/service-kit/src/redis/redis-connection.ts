import { createHash } from "node:crypto";
import { ReplyError } from "ioredis";
import type { Logger } from "../logger.js";
import { RpcError, toRpcError } from "../rpc-error.js";
import type { RedisSettings } from "./redis-settings.js";
import {
  causeOfFailure,
  checkAllPrimaries,
  connectRedis,
  primariesOf,
  pubSubOf,
  type RedisClient,
} from "./topology.js";

const WARNING_INTERVAL_MS = 10_000;
const DURABLE_CONFIG = { appendonly: "yes", appendfsync: "always", "maxmemory-policy": "noeviction" };

const OPTIONS = {
  // Commands that are sent together leave in one write, which saves a system call here and an fsync in Redis for each.
  enableAutoPipelining: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  socketTimeout: 4000,
};

// A cluster client would otherwise try a silent node 16 times, for over a minute.
const CLUSTER_OPTIONS = { retryDelayOnFailover: 0, retryDelayOnClusterDown: 0 };

/** Refusals that mean a bug or damaged data. The others, such as OOM and READONLY, pass once Redis is put right. */
const PERMANENT_REFUSALS = ["ERR", "WRONGTYPE", "CROSSSLOT"];

interface LuaScript {
  readonly name: string;
  readonly lua: string;
}

type ScriptArgument = string | number | Buffer;
type ScriptCommands = Record<string, ((...args: unknown[]) => Promise<unknown>) | undefined>;

/** A script has to bear running twice, since a caller whose reply was lost tries again. */
export function luaScript(lua: string): LuaScript {
  return { name: `script${createHash("sha1").update(lua).digest("hex")}`, lua };
}

/** Somebody's text as part of a key, with no separator or hash tag in it. */
export function keyPart(text: string): string {
  return encodeURIComponent(text);
}

/**
 * A service's connection for commands. While Redis is away commands fail at once rather than queue. A lost
 * connection means "outcome unknown": the command may have run, or may yet.
 */
export class RedisConnection {
  readonly settings: RedisSettings;
  readonly client: RedisClient;
  /** For a script that tells a `Subscriber` something. */
  readonly publishCommand: string;
  readonly #log: Logger;
  #warnedAt = Number.NEGATIVE_INFINITY;

  constructor(settings: RedisSettings, log: Logger) {
    this.#log = log;
    this.settings = settings;
    this.publishCommand = pubSubOf(settings).publish;
    this.client = connectRedis(settings, OPTIONS, CLUSTER_OPTIONS);
    this.client.on("error", (error) => void this.#warnOfAbsence(error));
    this.client.on("ready", () => void this.#checkDurability());
  }

  /** Resolves once the first attempt to connect has ended, well or badly. */
  async firstAttempt(): Promise<void> {
    if (this.client.status === "ready") return;
    await new Promise((resolve) =>
      this.client.once("ready", resolve).once("close", resolve).once("error", resolve),
    );
  }

  async run<Result>(commands: (client: RedisClient) => Promise<Result>): Promise<Result> {
    // The connection reports its own failures.
    if (this.client.status !== "ready") throw unreachable();

    try {
      return await commands(this.client);
    } catch (error) {
      throw this.#explain(error);
    }
  }

  /** Runs a script. The strings of its reply are Buffers. */
  evaluate(script: LuaScript, keys: readonly string[], args: readonly ScriptArgument[]): Promise<unknown> {
    // On a cluster, ioredis finds a pipelined script's node only if its number of keys is part of its definition.
    const name = `${script.name}With${keys.length}`;
    if (!(name in this.client))
      this.client.defineCommand(name, { lua: script.lua, numberOfKeys: keys.length });

    const commands = this.client as unknown as ScriptCommands;
    return this.run(async () => commands[`${name}Buffer`]?.(keys, args));
  }

  /** Fails if a part of Redis is away, although commands on the rest succeed. */
  checkWhole(): Promise<void> {
    return this.run(checkAllPrimaries);
  }

  close(): void {
    this.client.disconnect();
  }

  #explain(error: unknown): RpcError {
    if (!(error instanceof ReplyError)) {
      void this.#warnOfAbsence(error);
      return unreachable(error);
    }

    // A transaction's own error only says that one of its commands had one.
    const { previousErrors } = error as Error & { previousErrors?: Error[] };
    const cause = previousErrors?.[0] ?? (error as Error);
    const [code = ""] = cause.message.split(" ");
    if (this.#mayWarn()) this.#log.warn({ reason: cause.message }, "Redis refused a command");

    if (PERMANENT_REFUSALS.includes(code)) return toRpcError(cause);
    return new RpcError("UNAVAILABLE", `Redis refused a command with ${code}; retry`, {
      cause,
      metadata: { redis_error: code },
    });
  }

  async #warnOfAbsence(error: unknown): Promise<void> {
    if (!this.#mayWarn()) return;

    const cause = await causeOfFailure(this.client, this.settings, error);
    this.#log.warn({ reason: cause instanceof Error ? cause.message : String(cause) }, "waiting for Redis");
  }

  #mayWarn(): boolean {
    if (performance.now() - this.#warnedAt < WARNING_INTERVAL_MS) return false;

    this.#warnedAt = performance.now();
    return true;
  }

  async #checkDurability(): Promise<void> {
    for (const node of primariesOf(this.client)) {
      for (const [name, wanted] of Object.entries(DURABLE_CONFIG)) {
        // Hosted services often forbid CONFIG.
        const reply = await node.config("GET", name).catch(() => []);
        const found = Object.values(reply as object).at(-1) ?? "unknown";
        if (found !== wanted) this.#log.warn({ name, wanted, found }, "Redis may lose acknowledged writes");
      }
    }
  }
}

function unreachable(cause?: unknown): RpcError {
  return new RpcError("UNAVAILABLE", "Redis can't be reached; retry", { cause });
}
