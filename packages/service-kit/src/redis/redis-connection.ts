import { createHash } from "node:crypto";
import { ReplyError } from "ioredis";
import type { Logger } from "../logger.js";
import { RpcError, toRpcError } from "../rpc-error.js";
import type { RedisSettings } from "./redis-settings.js";
import { Replication, TooFewReplicasError } from "./replication.js";
import {
  causeOfFailure,
  checkAllPrimaries,
  connectRedis,
  findPrimaries,
  findPrimariesOfCluster,
  isDemotion,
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

/** Redis refuses a script that has this first line, before it runs, whenever it would refuse a write. */
const MAY_WRITE = luaScript("#!lua\nreturn 1");

/** Somebody's text as part of a key, with no separator or hash tag in it. */
export function keyPart(text: string): string {
  return encodeURIComponent(text);
}

/**
 * A service's connection for commands. While Redis is away commands fail at once rather than queue. A lost
 * connection, or too few replicas, means "outcome unknown": the command may have run, or may yet.
 */
export class RedisConnection {
  readonly settings: RedisSettings;
  readonly client: RedisClient;
  /** For a script that tells a `Subscriber` something. */
  readonly publishCommand: string;
  readonly #log: Logger;
  readonly #replication: Replication | undefined;
  readonly #onNewPrimary: (() => void)[] = [];
  #primaryRunId: string | undefined;
  /** Why the connection was given up, while it is being made again. */
  #reconnectCause: RpcError | undefined;
  #warnedAt = Number.NEGATIVE_INFINITY;

  constructor(settings: RedisSettings, log: Logger) {
    this.#log = log;
    this.settings = settings;
    this.publishCommand = pubSubOf(settings).publish;
    this.client = connectRedis(settings, OPTIONS, CLUSTER_OPTIONS);
    this.#replication =
      settings.minReplicas > 0 ? new Replication(this.client, settings.minReplicas) : undefined;

    this.client.on("error", (error) => {
      this.#reconnectCause = undefined;
      void this.#warnOfAbsence(error);
    });
    // A proxy that doesn't know the server's name, or has no server, may hang up without a word.
    this.client.on("connect", () => this.client.once("close", this.#onEarlyClose));
    this.client.on("ready", () => {
      this.client.off("close", this.#onEarlyClose);
      this.#reconnectCause = undefined;
      void this.#inspect();
    });
  }

  /** For the service's other connections, which may still lead to the old primary and have no way to tell. */
  onNewPrimary(listener: () => void): void {
    this.#onNewPrimary.push(listener);
  }

  /** Resolves once the first attempt to connect has ended, well or badly. */
  async firstAttempt(): Promise<void> {
    if (this.client.status === "ready") return;
    await new Promise((resolve) =>
      this.client.once("ready", resolve).once("close", resolve).once("error", resolve),
    );
  }

  async run<Result>(commands: (client: RedisClient) => Promise<Result>): Promise<Result> {
    if (this.client.status !== "ready") throw this.#reconnectCause ?? unreachable(undefined);

    try {
      return await (this.#replication ? this.#replication.run(commands) : commands(this.client));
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

  /** Fails if Redis would refuse a write to this key. It writes nothing. */
  async checkWritable(key: string): Promise<void> {
    await this.evaluate(MAY_WRITE, [key], []);
  }

  close(): void {
    this.client.disconnect();
  }

  #explain(error: unknown): RpcError {
    if (error instanceof TooFewReplicasError) {
      if (this.#mayWarn()) this.#log.warn({ reason: error.message }, "waiting for Redis's replicas");
      // They may have gone over to a new primary.
      return this.#reconnect(error);
    }
    if (!(error instanceof ReplyError)) {
      if (this.#reconnectCause) return this.#reconnectCause;

      findPrimariesOfCluster(this.client);
      void this.#warnOfAbsence(error);
      return unreachable(error);
    }

    // A transaction's own error only says that one of its commands had one.
    const { previousErrors } = error as Error & { previousErrors?: Error[] };
    const cause = previousErrors?.[0] ?? (error as Error);
    const [code = ""] = isDemotion(cause) ? ["READONLY"] : cause.message.split(" ");
    if (this.#mayWarn()) this.#log.warn({ reason: cause.message }, "Redis refused a command");
    if (PERMANENT_REFUSALS.includes(code)) return toRpcError(cause);

    const refusal = new RpcError("UNAVAILABLE", `Redis refused a command with ${code}; retry`, {
      cause,
      metadata: { redis_error: code },
    });
    return ["READONLY", "MOVED"].includes(code) ? this.#reconnect(refusal) : refusal;
  }

  #reconnect(cause: RpcError): RpcError {
    if (findPrimaries(this.client) === "reconnecting") this.#reconnectCause = cause;
    return cause;
  }

  readonly #onEarlyClose = () =>
    void this.#warnOfAbsence(new Error("the connection was closed before Redis had answered"));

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

  /** Notices a new primary, and warns of what could lose writes. Hosted services often forbid INFO or CONFIG. */
  async #inspect(): Promise<void> {
    const primaries = primariesOf(this.client);
    const reports = await Promise.all(primaries.map((primary) => primary.info().catch(() => "")));

    const runId = reports.map((report) => /^run_id:\w+/m.exec(report)).join();
    if (runId !== "" && runId === this.#primaryRunId) return;
    if (this.#primaryRunId !== undefined) for (const listener of this.#onNewPrimary) listener();
    this.#primaryRunId = runId;

    if (
      this.settings.minReplicas === 0 &&
      reports.some((report) => /^connected_slaves:[1-9]/m.test(report))
    ) {
      this.#log.warn(
        "Redis has replicas, and a failover can lose acknowledged writes; set LADDERS_REDIS_MIN_REPLICAS",
      );
    }

    for (const primary of primaries) {
      for (const [name, wanted] of Object.entries(DURABLE_CONFIG)) {
        const reply = await primary.config("GET", name).catch(() => []);
        const found = Object.values(reply as object).at(-1) ?? "unknown";
        if (found !== wanted) this.#log.warn({ name, wanted, found }, "Redis may lose acknowledged writes");
      }
    }
  }
}

function unreachable(cause: unknown): RpcError {
  return new RpcError("UNAVAILABLE", "Redis can't be reached; retry", { cause });
}
