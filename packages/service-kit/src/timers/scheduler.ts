// The package's index leaves this out, so that only those who use BullMQ load it.

import { RpcError, toRpcError } from "../grpc/rpc-error.js";
import type { Logger } from "../monitoring/logger.js";
import { luaScript, type RedisConnection } from "../redis/redis-connection.js";
import type { RedisTime } from "../redis/redis-time.js";
import { ScriptBatch } from "../redis/script-batch.js";
import type { SortedSets } from "../redis/sorted-sets.js";
import { currentSpan, type Tracer } from "../tracing/spans.js";
import { BACKLOG_JOBS, JobQueue } from "./job-queue.js";
import { repeat } from "./repeat.js";

const SWEEP_PAUSE_MS = 1000;
const MAX_OVERDUE_TIMERS = 2000;
const MAX_NEAR_TIMERS = 5000;
const FREE_MEMORY_TIMERS = 200;
const RETRY_MS = 1000;

/** A timer gets its job this long before it is due. Most are cancelled sooner, and so never cost one. */
const LEAD_MS = 7000;

/**
 * Returns two lists. The first has the timers that were due by ARGV[1]. The second has those that are due after ARGV[2] and
 * by ARGV[3], with their times, and only one replica gets each of these. KEYS are the index, and how far it has been read.
 */
const SWEEP = luaScript(`
  local overdue = redis.call("ZRANGEBYSCORE", KEYS[1], "-inf", ARGV[1], "LIMIT", 0, ${MAX_OVERDUE_TIMERS})

  local taken = tonumber(redis.call("GET", KEYS[2]) or 0)
  local wasTimeSetBack = taken > ARGV[2] + ${LEAD_MS}
  local from = wasTimeSetBack and ARGV[2] or math.max(ARGV[2], taken)
  local near = redis.call("ZRANGEBYSCORE", KEYS[1], from + 1, ARGV[3], "WITHSCORES", "LIMIT", 0, ${MAX_NEAR_TIMERS})

  -- A full Redis refuses this write. We go on anyway, because the overdue timers may be the ones that free memory.
  if #near > 0 then redis.pcall("SET", KEYS[2], near[#near], "PX", ${2 * LEAD_MS}) end
  return { overdue, near }
`);

/** Moves the timer ARGV[1] to the time ARGV[3], or removes it if that is empty, unless somebody has moved it from ARGV[2]. */
const RESCHEDULE = luaScript(`
  if tonumber(redis.call("ZSCORE", KEYS[1], ARGV[1])) ~= tonumber(ARGV[2]) then return 0 end
  if ARGV[3] == "" then redis.call("ZREM", KEYS[1], ARGV[1]) else redis.call("ZADD", KEYS[1], ARGV[3], ARGV[1]) end
  return 1
`);

export interface Timer<Kind extends string> {
  /** It holds no dot or colon. */
  readonly kind: Kind;
  /** Tells it from the others of its kind. */
  readonly id: string;
  readonly dueAt: number;
}

export interface TimerKind {
  /** The key of the sorted set that has these timers' ids, by when they are due. */
  readonly index: string;
  /** Slow timers delay only those of their own queue. */
  readonly queue: string;
  /** A lazy timer gets its job only once it is overdue, so it fires a few seconds late. */
  readonly isLazy?: boolean;
  /** Whether it deletes things, and so must fire even while Redis is full. */
  readonly freesMemory?: boolean;
}

export interface SchedulerOptions<Kind extends string> {
  readonly kinds: Readonly<Record<Kind, TimerKind>>;
  /** How many timers of each queue a replica runs at once. */
  readonly concurrency: Readonly<Record<string, number>>;
  /**
   * The sweep skips a timer from this long before it is due until this long after, because whoever added it may be
   * about to give it a job.
   */
  readonly graceMs: number;
  /** It is called with the number of timers that the sweep found overdue, although they should have had a job. */
  onOverdue?(count: number): void;
}

/** Does a timer's work, and returns when it should fire again; undefined if never. If it throws, it is retried. */
type Fire<Kind extends string> = (timer: Timer<Kind>) => Promise<number | undefined>;

/**
 * Fires each timer at its time, at least once, through any crash. Each kind of timer has an index: a sorted set that
 * says which timers exist and when they are due. BullMQ fires them, as delayed jobs. A sweep regularly reads the
 * indexes, and gives a job to each timer that is nearly due. It also gives one to any that is overdue, since its job
 * may have been lost.
 */
export class Scheduler<Kind extends string> {
  readonly #redis: RedisConnection;
  readonly #sets: SortedSets;
  readonly #time: RedisTime;
  readonly #log: Logger;
  readonly #options: SchedulerOptions<Kind>;
  readonly #queues: ReadonlyMap<string, JobQueue>;
  readonly #sweeps: ScriptBatch;
  #stopSweep = async () => {};

  constructor(
    redis: RedisConnection,
    sets: SortedSets,
    time: RedisTime,
    log: Logger,
    options: SchedulerOptions<Kind>,
  ) {
    this.#redis = redis;
    this.#sets = sets;
    this.#time = time;
    this.#log = log;
    this.#options = options;
    this.#sweeps = new ScriptBatch(redis, SWEEP);
    this.#queues = new Map(
      Object.keys(options.concurrency).map((name) => [name, new JobQueue(redis, name, log)]),
    );
  }

  /** Once this has resolved, the timers will fire. One that exists is moved to its new time. */
  add(timers: readonly Timer<Kind>[]): Promise<void> {
    return this.#sets.add(
      timers.map(({ kind, id, dueAt }) => ({ key: this.#indexOf(kind), member: id, score: dueAt })),
    );
  }

  /** Makes a timer that is in the index fire on time, even a lazy one. If this fails, the sweep makes up for it. */
  arm(timer: Timer<Kind>): void {
    if (this.#isNear(timer.dueAt))
      this.#queueOf(timer.kind).add(jobIdOf(timer), timer.dueAt - this.#time.now());
  }

  /** Removes timers. One that is firing goes on. */
  remove(timers: readonly Omit<Timer<Kind>, "dueAt">[]): Promise<void> {
    return this.#sets.remove(timers.map(({ kind, id }) => ({ key: this.#indexOf(kind), member: id })));
  }

  /** As `remove`, for a timer that does no harm if it fires all the same. */
  cancel(timer: Omit<Timer<Kind>, "dueAt">): void {
    this.#sets.removeLater([{ key: this.#indexOf(timer.kind), member: timer.id }]);
  }

  /** Undefined if there is no such timer. */
  async dueTimeOf({ kind, id }: Omit<Timer<Kind>, "dueAt">): Promise<number | undefined> {
    const score = await this.#redis.run((client) => client.zscore(this.#indexOf(kind), id));
    return score === null ? undefined : Number(score);
  }

  count(kind: Kind): Promise<number> {
    return this.#redis.run((client) => client.zcard(this.#indexOf(kind)));
  }

  /** The ids of one kind's timers, a page at a time. */
  async *ids(kind: Kind): AsyncGenerator<string[]> {
    let cursor = "0";
    do {
      const [next, idsAndTimes] = await this.#redis.run((client) =>
        client.zscan(this.#indexOf(kind), cursor, "COUNT", 200),
      );
      yield idsAndTimes.filter((_, index) => index % 2 === 0);
      cursor = next;
    } while (cursor !== "0");
  }

  /** Starts firing timers on this replica. With a tracer, each firing has a span. */
  start(fire: Fire<Kind>, tracer?: Tracer): void {
    const runJob = async (jobId: string) => {
      const { kind, id } = parseJobId<Kind>(jobId);
      const nextAt = kind in this.#options.kinds ? await this.fireIfDue(kind, id, fire) : undefined;
      return nextAt !== undefined && this.#isNear(nextAt) ? nextAt - this.#time.now() : undefined;
    };
    for (const [name, concurrency] of Object.entries(this.#options.concurrency))
      this.#queues.get(name)?.work(concurrency, runJob, tracer);

    this.#stopSweep = repeat({ name: "the sweep", pauseMs: SWEEP_PAUSE_MS, log: this.#log }, async () => {
      const now = await this.#time.ask();
      await Promise.all(
        (Object.keys(this.#options.kinds) as Kind[]).map((kind) => this.#sweep(kind, now, fire)),
      );
    });
  }

  /** Fires a timer if the index says that it is due, and records there what became of it. Returns when it is due next. */
  async fireIfDue(kind: Kind, id: string, fire: Fire<Kind>): Promise<number | undefined> {
    currentSpan()?.set({ "ladders.timer": kind });
    let dueAt: number | undefined;

    try {
      dueAt = await this.dueTimeOf({ kind, id });
      if (dueAt === undefined || dueAt > this.#time.now()) return dueAt;

      return await this.#reschedule({ kind, id, dueAt }, await fire({ kind, id, dueAt }));
    } catch (err) {
      const { reason } = toRpcError(err);
      currentSpan()?.fail(reason);

      // If Redis or a service is away, that has been logged already.
      this.#log[reason === "INTERNAL" ? "error" : "debug"](
        { err, kind, timer: id },
        "a timer failed, and will fire again",
      );

      const retryAt = this.#time.now() + RETRY_MS;
      return dueAt === undefined
        ? retryAt
        : this.#reschedule({ kind, id, dueAt }, retryAt).catch(() => retryAt);
    }
  }

  async stop(): Promise<void> {
    await Promise.all([this.#stopSweep(), ...[...this.#queues.values()].map((queue) => queue.close())]);
  }

  /**
   * Whether a timer is due so soon that the sweeps may already have passed it. We allow for a replica whose time is a
   * little ahead.
   */
  #isNear(dueAt: number): boolean {
    return dueAt <= this.#time.now() + LEAD_MS + SWEEP_PAUSE_MS;
  }

  /** Returns when the timer is due next. If somebody has moved it while it fired, their time stands. */
  async #reschedule(
    { kind, id, dueAt }: Timer<Kind>,
    nextAt: number | undefined,
  ): Promise<number | undefined> {
    const wasOurs = await this.#redis.evaluate(RESCHEDULE, [this.#indexOf(kind)], [id, dueAt, nextAt ?? ""]);
    return wasOurs ? nextAt : this.dueTimeOf({ kind, id });
  }

  async #sweep(kind: Kind, now: number, fire: Fire<Kind>): Promise<void> {
    const { graceMs, kinds, onOverdue } = this.#options;
    const { index, isLazy, freesMemory } = kinds[kind];
    const queue = this.#queueOf(kind);

    const args = [now - graceMs, now + graceMs, isLazy ? 0 : now + LEAD_MS];
    const [overdue, near] = (await this.#sweeps.evaluate([index, armedKeyOf(index)], args)) as [
      Buffer[],
      Buffer[],
    ];

    for (let at = 0; at < near.length; at += 2)
      this.arm({ kind, id: String(near[at]), dueAt: Number(near[at + 1]) });
    if (overdue.length === 0) return;

    const ids = overdue.map(String);
    if (freesMemory && (await this.#isFull(index))) {
      // A full Redis takes no jobs, so we fire these timers directly. Otherwise it would stay full.
      await Promise.all(ids.slice(0, FREE_MEMORY_TIMERS).map((id) => this.fireIfDue(kind, id, fire)));
    } else if ((await queue.countWaiting()) < BACKLOG_JOBS) {
      if (!isLazy) onOverdue?.(ids.length);
      for (const id of ids) queue.runNow(jobIdOf({ kind, id }));
    }
  }

  #isFull(key: string): Promise<boolean> {
    return this.#redis.checkWritable(key).then(
      () => false,
      (error: unknown) => error instanceof RpcError && error.metadata.redis_error === "OOM",
    );
  }

  #indexOf(kind: Kind): string {
    return this.#options.kinds[kind].index;
  }

  #queueOf(kind: Kind): JobQueue {
    return this.#queues.get(this.#options.kinds[kind].queue) as JobQueue;
  }
}

/** String: up to which time an index's timers have been given jobs. It lies in the index's slot. */
function armedKeyOf(index: string): string {
  return index.includes("{") ? `${index}:armed` : `ladders:armed:{${index}}`;
}

/** BullMQ takes no colon in an id. */
function jobIdOf({ kind, id }: Omit<Timer<string>, "dueAt">): string {
  return `${kind}.${encodeURIComponent(id)}`;
}

function parseJobId<Kind extends string>(jobId: string): Omit<Timer<Kind>, "dueAt"> {
  const dot = jobId.indexOf(".");
  return { kind: jobId.slice(0, dot) as Kind, id: decodeURIComponent(jobId.slice(dot + 1)) };
}
