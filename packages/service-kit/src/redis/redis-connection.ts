import { createHash } from "node:crypto";
import { once } from "node:events";
import type { RpcError } from "../grpc/rpc-error.js";
import type { Logger } from "../monitoring/logger.js";
import { withSpan } from "../tracing/spans.js";
import { causeOfFailure, connectRedis, type RedisClient } from "./connect.js";
import { Inspector } from "./inspector.js";
import { refusalIn, refused, TooFewReplicasError, UnfitRedisError, unreachable } from "./redis-errors.js";
import type { RedisSettings } from "./redis-settings.js";
import { Replication } from "./replication.js";
import {
  checkAllPrimaries,
  findPrimaries,
  gatherWrites,
  type PubSubCommands,
  pubSubOf,
  watchPrimaries,
} from "./topology.js";

const FIRST_ATTEMPT_MS = 1000;
const WARNING_INTERVAL_MS = 10_000;

const OPTIONS = {
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
};

// A cluster client would otherwise try a silent node 16 times, for over a minute.
const CLUSTER_OPTIONS = { retryDelayOnFailover: 0, retryDelayOnClusterDown: 0 };

export interface LuaScript {
  readonly name: string;
  readonly lua: string;
}

export type ScriptArgument = string | number | Buffer;
type ScriptCommands = Record<string, ((...args: unknown[]) => Promise<unknown>) | undefined>;

/** A script must be safe to run twice, because a caller whose reply was lost tries again. */
export function luaScript(lua: string): LuaScript {
  return { name: `script${createHash("sha1").update(lua).digest("hex")}`, lua };
}

/** A script with this first line is refused whenever a write would be, so it tests for that without writing. */
const MAY_WRITE = luaScript("#!lua\nreturn 1");

/** Escapes a user's text for use in a key, so that it can't hold a separator or a hash tag. */
export function keyPart(text: string): string {
  return encodeURIComponent(text);
}

/**
 * A service's connection for commands. While Redis is away, commands fail at once and aren't queued. If the connection is
 * lost or too few replicas answer, the outcome is unknown: the command may have run, or may still run.
 */
export class RedisConnection {
  readonly settings: RedisSettings;
  readonly client: RedisClient;
  /** For a script that tells a `Subscriber` something. */
  readonly pubSub: PubSubCommands;
  readonly #log: Logger;
  readonly #inspector: Inspector;
  readonly #replication: Replication;
  readonly #onNewPrimary: (() => void)[] = [];
  readonly #warnedAt = new Map<string, number>();
  /** What is wrong with the server that answered last. It explains the failures while we connect anew. */
  #doubt: RpcError | undefined;

  constructor(settings: RedisSettings, log: Logger) {
    this.#log = log;
    this.settings = settings;
    this.pubSub = pubSubOf(settings);
    this.client = connectRedis(settings, OPTIONS, CLUSTER_OPTIONS);
    this.#inspector = new Inspector(this.client, settings, log);
    this.#replication = new Replication(this.client, settings.minReplicas);

    this.client.on("error", (error) => {
      this.#doubt = undefined;
      this.#warnOfAbsence(error);
    });
    this.client.on("node error", (error: Error, address: string) => {
      if (this.client.status !== "ready") this.#warnOfAbsence(new Error(`${address}: ${error.message}`));
    });
    this.client.on("ready", () => {
      this.#doubt = undefined;
    });
    watchPrimaries(this.client, (isFirst) => {
      if (!isFirst) for (const listener of this.#onNewPrimary) listener();
      // Inspect the server now, so that any fault is logged at once. If this fails, the first command inspects it again.
      this.#inspector.inspect().catch(() => {});
    });
  }

  /** Whether all the keys of a command must share a slot: in a cluster, behind a sharding proxy, and until we know. */
  get isSharded(): boolean {
    return this.#inspector.latest()?.isSharded ?? true;
  }

  /**
   * Tells the service's other connections of a failover. They may still lead to the old primary, and can't notice that
   * themselves.
   */
  onNewPrimary(listener: () => void): void {
    this.#onNewPrimary.push(listener);
  }

  /** Gives the connection a moment to be made, so that a service doesn't begin by warning of its absence. */
  async firstAttempt(): Promise<void> {
    if (this.client.status === "ready") return;
    await once(this.client, "ready", { signal: AbortSignal.timeout(FIRST_ATTEMPT_MS) }).catch(() => {});
  }

  /**
   * Runs commands. Use this for every reply that is shown or acted on, because it refuses an unfit Redis and waits for the
   * replicas.
   */
  run<Result>(commands: (client: RedisClient) => Promise<Result>): Promise<Result> {
    return this.#attempt(async () => {
      const { fault, isReplicated } = this.#inspector.latest() ?? (await this.#inspector.inspect());
      if (fault) throw fault;

      return this.#replication.isNeeded(isReplicated)
        ? this.#replication.run(commands)
        : commands(this.client);
    });
  }

  /** Runs a script. The strings of its reply are Buffers. */
  evaluate(script: LuaScript, keys: readonly string[], args: readonly ScriptArgument[]): Promise<unknown> {
    const { name, lua } = script;
    if (!(name in this.client)) this.client.defineCommand(name, { lua });

    const commands = this.client as unknown as ScriptCommands;
    return this.run(async () => commands[`${name}Buffer`]?.(keys.length, keys, args));
  }

  /** Fails if a part of Redis is away, although commands on the rest succeed. */
  checkWhole(): Promise<void> {
    return this.#attempt(() => checkAllPrimaries(this.client));
  }

  /** Fails if Redis would refuse a write to this key. It writes nothing. */
  async checkWritable(key: string): Promise<void> {
    await this.evaluate(MAY_WRITE, [key], []);
  }

  close(): void {
    this.client.disconnect();
  }

  async #attempt<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.client.status !== "ready") throw this.#doubt ?? unreachable();

    try {
      gatherWrites(this.client);
      return await work();
    } catch (error) {
      throw this.explain(error);
    }
  }

  /** What a caller is told of a failed command. If it hints at a failover, the connection looks for the new primary. */
  explain(error: unknown): RpcError {
    if (error instanceof UnfitRedisError) {
      this.#warn("not serving on this Redis", () => error);
      return error;
    }

    if (error instanceof TooFewReplicasError) {
      this.#warn("waiting for Redis's replicas", () => error);
      // The missing replicas may be following a new primary.
      return this.#doubtPrimary(error);
    }

    const refusal = refusalIn(error);
    if (refusal) {
      this.#warn("Redis refused a command", () => refusal);
      const explained = refused(refusal);
      const isDemoted = ["READONLY", "MOVED"].includes(explained.metadata.redis_error ?? "");
      return isDemoted ? this.#doubtPrimary(explained) : explained;
    }

    if (this.#doubt) return this.#doubt;

    // A cluster client would keep trying the node that it has lost. Other clients reconnect by themselves.
    if (this.settings.cluster) findPrimaries(this.client);
    this.#warnOfAbsence(error);
    return unreachable(error);
  }

  #doubtPrimary(doubt: RpcError): RpcError {
    findPrimaries(this.client);
    if (!this.settings.cluster) this.#doubt = doubt;
    return doubt;
  }

  #warnOfAbsence(error: unknown): void {
    this.#warn("waiting for Redis", () => causeOfFailure(this.client, this.settings, error));
  }

  #warn(message: string, findCause: () => unknown): void {
    const warnedAt = this.#warnedAt.get(message) ?? Number.NEGATIVE_INFINITY;
    if (performance.now() - warnedAt < WARNING_INTERVAL_MS) return;

    this.#warnedAt.set(message, performance.now());
    void Promise.resolve(findCause()).then((cause) =>
      // A connection outlives the call that happened to open it.
      withSpan(undefined, () =>
        this.#log.warn({ reason: cause instanceof Error ? cause.message : String(cause) }, message),
      ),
    );
  }
}
