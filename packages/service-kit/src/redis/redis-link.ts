import { createHash } from "node:crypto";
import { once } from "node:events";
import { Cluster } from "ioredis";
import type { Logger } from "../logger.js";
import { RpcError } from "../rpc-error.js";
import { connectRedis, primariesOf, type RedisClient } from "./connect-redis.js";
import { pingCluster } from "./ping-cluster.js";
import type { RedisSettings } from "./redis-settings.js";

const SILENCE_LIMIT_MS = 4000;
const WARNING_INTERVAL_MS = 10_000;
const DURABLE_CONFIG = { appendonly: "yes", appendfsync: "always", "maxmemory-policy": "noeviction" };

const NO_WAITING = {
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  socketTimeout: SILENCE_LIMIT_MS,
};

// A cluster client would otherwise try a silent node 16 times, for over a minute.
const NO_CLUSTER_RETRIES = { retryDelayOnFailover: 0, retryDelayOnClusterDown: 0 };

export interface LuaScript {
  readonly source: string;
  readonly sha: string;
}

/** A script has to bear running twice, since a caller whose reply was lost tries again. */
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
  readonly #settings: RedisSettings;
  #warnedAt = Number.NEGATIVE_INFINITY;
  #hasConnected = false;

  constructor(settings: RedisSettings, log: Logger) {
    this.#log = log;
    this.#settings = settings;
    this.client = connectRedis(settings, NO_WAITING, NO_CLUSTER_RETRIES);
    this.client.on("error", (error) => void this.#warn(error));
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
      if (this.#hasConnected) void this.#warn(error);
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
    await this.run<unknown>((client) => (client instanceof Cluster ? pingCluster(client) : client.ping()));
  }

  close(): void {
    this.client.disconnect();
  }

  async #warn(error: unknown): Promise<void> {
    if (performance.now() - this.#warnedAt < WARNING_INTERVAL_MS) return;
    this.#warnedAt = performance.now();

    // A cluster client only says that every node failed, and not that the password or the certificate is wrong.
    const isVague = this.client.isCluster && this.client.status !== "ready";
    const cause = (isVague && (await firstNodeFault(this.#settings))) || error;
    this.#log.warn({ reason: cause instanceof Error ? cause.message : String(cause) }, "waiting for Redis");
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

/** Why a plain connection to a cluster's first node fails, if it does. */
async function firstNodeFault({ nodes }: RedisSettings): Promise<unknown> {
  const probe = connectRedis({ cluster: false, nodes }, NO_WAITING).on("error", () => {});
  const fault = await once(probe, "ready", { signal: AbortSignal.timeout(SILENCE_LIMIT_MS) }).then(
    () => undefined,
    (error: unknown) => error,
  );

  probe.disconnect();
  return fault;
}
