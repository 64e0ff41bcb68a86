import { createHash } from "node:crypto";
import type { Logger } from "../logger.js";
import { RpcError } from "../rpc-error.js";
import { connectRedis, primariesOf, type RedisClient } from "./connect-redis.js";
import type { RedisSettings } from "./redis-settings.js";

const SILENCE_LIMIT_MS = 4000;
const WARNING_INTERVAL_MS = 10_000;
const DURABLE_CONFIG = { appendonly: "yes", appendfsync: "always", "maxmemory-policy": "noeviction" };

export interface LuaScript {
  readonly source: string;
  readonly sha: string;
}

/** A script may run twice for one call, since a cluster client sends it again after a lost reply. */
export function luaScript(source: string): LuaScript {
  return { source, sha: createHash("sha1").update(source).digest("hex") };
}

/** Somebody's text as part of a key, with no separator or hash tag in it. */
export function keyPart(text: string): string {
  return encodeURIComponent(text);
}

/**
 * A service's connection for commands. While Redis is away commands fail at once rather than queue. Every
 * failure is UNAVAILABLE and means "outcome unknown": the command may have run, or may yet.
 */
export class RedisLink {
  readonly client: RedisClient;
  readonly #log: Logger;
  #warnedAt = Number.NEGATIVE_INFINITY;
  #hasConnected = false;

  constructor(settings: RedisSettings, log: Logger) {
    this.#log = log;
    this.client = connectRedis(settings, {
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      socketTimeout: SILENCE_LIMIT_MS,
    });
    this.client.on("error", (error) => this.#warn(error));
    this.client.on("ready", () => {
      this.#hasConnected = true;
      void this.#checkDurability();
    });
  }

  async run<Result>(commands: (client: RedisClient) => Promise<Result>): Promise<Result> {
    try {
      return await commands(this.client);
    } catch (error) {
      // A connection that fails reports itself. One that is still being made is no cause for alarm.
      if (this.#hasConnected) this.#warn(error);
      throw new RpcError("UNAVAILABLE", "Redis can't be reached; retry", { cause: error });
    }
  }

  /** Runs a script. The strings of its reply are Buffers. */
  evaluate(
    script: LuaScript,
    keys: readonly string[],
    args: readonly (string | number | Buffer)[],
  ): Promise<unknown> {
    return this.run((client) =>
      client.callBuffer("evalsha", [script.sha, keys.length, ...keys, ...args]).catch((error: Error) => {
        if (!error.message.startsWith("NOSCRIPT")) throw error;
        return client.callBuffer("eval", [script.source, keys.length, ...keys, ...args]);
      }),
    );
  }

  /** Fails unless all of Redis answers. */
  async ping(): Promise<void> {
    await this.run(async (client) => {
      // The second command fails while a cluster has unserved slots, or a server is loading its data.
      await Promise.all([...primariesOf(client).map((node) => node.ping()), client.exists("ladders:ping")]);
    });
  }

  close(): void {
    this.client.disconnect();
  }

  #warn(err: unknown): void {
    if (performance.now() - this.#warnedAt < WARNING_INTERVAL_MS) return;
    this.#warnedAt = performance.now();
    this.#log.warn({ reason: err instanceof Error ? err.message : String(err) }, "waiting for Redis");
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
