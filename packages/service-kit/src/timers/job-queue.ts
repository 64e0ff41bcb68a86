import type { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { RedisConnection as BullConnection, DelayedError, type Job, Queue, Worker } from "bullmq";
import type { Logger } from "../monitoring/logger.js";
import { connectRedis, type RedisClient, SILENCE_MS } from "../redis/connect.js";
import type { RedisConnection } from "../redis/redis-connection.js";
import { findPrimaries } from "../redis/topology.js";
import { currentSpan, type Tracer, withSpan } from "../tracing/spans.js";
import { repeat } from "./repeat.js";

/** With this many jobs waiting, work is overdue only because the queue is long. Adding its jobs again would make that worse. */
export const BACKLOG_JOBS = 50;

const CLOSE_TIMEOUT_MS = 2000;

const OPTIONS = { maxRetriesPerRequest: null, enableAutoPipelining: true };

// If a worker reconnects while the cluster is down, a failed ready check leaves it waiting for ever.
const CLUSTER_OPTIONS = { enableReadyCheck: false };

// BullMQ's own values would leave a dead replica's jobs locked for a minute, and a worker idle for 15 s after an outage.
const WORKER_OPTIONS = { lockDuration: 3000, stalledInterval: 1000, runRetryDelay: 250 };

const WATCH_PAUSE_MS = 2500;
const STUCK_AFTER_CHECKS = 2;

const LONGEST_BLOCK_SECONDS = SILENCE_MS / 2 / 1000;

// With `skipVersionCheck`, BullMQ assumes that Redis has this version. Its default is 5, for which it would round each
// wait up to a second.
BullConnection.minimumVersion = "7.0.0";

class PacedWorker extends Worker {
  /** Set whenever it asks Redis for a job, which an idle worker does every few seconds. */
  hasPolled = false;

  protected override getBlockTimeout(blockUntil: number): number {
    this.hasPolled = true;
    return super.getBlockTimeout(blockUntil);
  }

  /** BullMQ would block for up to 10 s at a time, which couldn't be told from a silent Redis. */
  override get maximumBlockTimeout(): number {
    return LONGEST_BLOCK_SECONDS;
  }

  /** BullMQ would ask a full or read-only Redis again at once, thousands of times a second. */
  protected override moveToActive(token: string, name?: string): Promise<Job> {
    this.hasPolled = true;
    return super.moveToActive(token, name).catch(async (error: unknown) => {
      await sleep(WORKER_OPTIONS.runRetryDelay);
      throw error;
    });
  }
}

/** What a server's client and a cluster's have in common. */
interface Connection extends EventEmitter {
  connect(): Promise<void>;
  duplicate(): Connection;
}

/** Does a job, and returns in how many milliseconds to run it again; undefined if it is done. */
type Work = (jobId: string) => Promise<number | undefined>;

/**
 * A BullMQ queue whose jobs are only ids. A job may be lost or run twice, so the queue's owner keeps its own record of what
 * is to be done. Adding a job that exists changes nothing. We never wait for a change to the queue, because BullMQ would
 * wait for ever while Redis is away.
 */
export class JobQueue {
  readonly #redis: RedisConnection;
  readonly #name: string;
  readonly #log: Logger;
  readonly #connection: RedisClient;
  readonly #queue: Queue;
  readonly #running = new Set<Promise<void>>();
  #worker: PacedWorker | undefined;
  /** The copy of the connection on which the worker blocks. */
  #blocking: Connection | undefined;
  #unansweredRuns = 0;
  #hasTakenJob = false;
  #stopWatching = async () => {};

  constructor(redis: RedisConnection, name: string, log: Logger) {
    this.#redis = redis;
    this.#name = name;
    this.#log = log;
    this.#connection = connectRedis(redis.settings, OPTIONS, CLUSTER_OPTIONS);
    this.#connection.on("error", this.#note);
    this.#watchCopies(this.#connection);
    redis.onNewPrimary(() => findPrimaries(this.#connection));

    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    const streams = { events: { maxLen: 100 } };
    this.#queue = new Queue(name, { ...this.#location(), defaultJobOptions, streams }).on(
      "error",
      this.#note,
    );
  }

  /** The job continues the current trace. */
  add(jobId: string, delayMs: number): void {
    const data = currentSpan()?.headers ?? {};
    this.#queue.add(this.#name, data, { jobId, delay: Math.max(0, delayMs) }).catch(this.#note);
  }

  /**
   * Adds an overdue job, or brings it forward. BullMQ may still be delaying it, since it goes by the clock of the replica
   * that added it.
   */
  runNow(jobId: string): void {
    this.#unansweredRuns++;
    this.#queue
      .add(this.#name, {}, { jobId })
      .then((job) => job.promote())
      .catch(this.#note)
      .finally(() => this.#unansweredRuns--);
  }

  /** How many jobs are due and not yet taken. Those still being sent count too, or we would send a slow Redis more and more. */
  async countWaiting(): Promise<number> {
    return (await this.#countStored()) + this.#unansweredRuns;
  }

  /** Starts running this queue's jobs on this replica. With a tracer, each run has a span. */
  work(concurrency: number, work: Work, tracer?: Tracer): void {
    const run = async (job: Job, token?: string) => {
      const span = tracer?.start(`process ${this.#name}`, "consumer", job.data, {
        "messaging.system": "bullmq",
        "messaging.operation.name": "process",
        "messaging.destination.name": this.#name,
        "messaging.message.id": job.id,
      });
      const delayMs = await withSpan(span, () => work(job.id ?? "")).finally(() => span?.end());
      if (delayMs === undefined) return;

      await job.moveToDelayed(Date.now() + delayMs, token);
      throw new DelayedError();
    };

    const process = (job: Job, token?: string) => {
      const running = run(job, token).finally(() => this.#running.delete(running));
      this.#running.add(running);
      return running;
    };

    const options = {
      ...this.#location(),
      ...WORKER_OPTIONS,
      drainDelay: LONGEST_BLOCK_SECONDS,
      concurrency,
    };
    const startWorker = () => {
      this.#worker = new PacedWorker(this.#name, process, options).on("error", this.#note);
      // Given a backlog, a worker takes a job for each free slot before it runs any. On a slow Redis that lasts for seconds.
      this.#worker.on("active", () => {
        this.#hasTakenJob = true;
      });
    };

    startWorker();
    this.#restartWhenStuck(startWorker);
  }

  /** After a cluster's failover, a worker can wait for its connection for ever. It must be replaced before a job needs it. */
  #restartWhenStuck(startWorker: () => void): void {
    const task = { name: `watching the queue ${this.#name}`, pauseMs: WATCH_PAUSE_MS, log: this.#log };
    let stuckChecks = 0;

    this.#stopWatching = repeat(task, async (stopping) => {
      // If Redis is away, a new worker wouldn't help, so we don't restart. The connection logs the outage.
      const waiting = await this.#countStored().catch(() => undefined);
      const worker = this.#worker as PacedWorker;
      const isIdle = this.#running.size === 0 && !this.#hasTakenJob;
      const seemsStuck = waiting !== undefined && isIdle && (waiting > 0 || !worker.hasPolled);
      this.#hasTakenJob = false;
      worker.hasPolled = false;
      stuckChecks = seemsStuck ? stuckChecks + 1 : 0;
      if (stuckChecks < STUCK_AFTER_CHECKS || stopping.aborted) return;

      this.#log.warn({ queue: this.#name, waiting }, "a worker is taking no jobs, and is replaced");
      this.#closeWorker().catch(this.#note);
      startWorker();
      stuckChecks = 0;
    });
  }

  async close(): Promise<void> {
    void this.#stopWatching();

    // A worker's graceful close waits for Redis, which may be away, and can't be forced once it has begun.
    await this.#worker?.pause(true);
    await Promise.race([
      Promise.allSettled(this.#running),
      sleep(CLOSE_TIMEOUT_MS, undefined, { ref: false }),
    ]);

    await Promise.allSettled([this.#closeWorker(), this.#queue.close()]);
    this.#connection.disconnect();
  }

  async #closeWorker(): Promise<void> {
    // If BullMQ is waiting for Redis to come back, it takes its own disconnect for a failure and connects again.
    if (this.#blocking) this.#blocking.connect = () => Promise.reject(new Error("the worker is closed"));
    await this.#worker?.close(true);
  }

  /**
   * A worker makes a copy of its connection, and stops listening to that copy's errors when it closes. We listen too,
   * because ioredis prints any error that nobody listens to.
   */
  #watchCopies(connection: Connection): void {
    const duplicate = connection.duplicate.bind(connection);
    connection.duplicate = (...options) => {
      this.#blocking = duplicate(...options).on("error", this.#note);
      return this.#blocking;
    };
  }

  /** Counts the waiting jobs through the service's own connection, which fails at once while Redis is away. */
  #countStored(): Promise<number> {
    return this.#redis.run((client) => client.llen(this.#queue.toKey("wait")));
  }

  #location() {
    // RedisConnection checks the server's version and configuration, and says what is wrong in the log's own format.
    return { connection: this.#connection, prefix: `ladders:{${this.#name}}`, skipVersionCheck: true };
  }

  /** Logs only at `debug`, since the service's own connection warns of the same failures. */
  readonly #note = (err: unknown) => this.#log.debug({ err, queue: this.#name }, "a job operation failed");
}
