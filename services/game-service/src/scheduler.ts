import {
  currentSpan,
  type Logger,
  luaScript,
  type RedisConnection,
  RpcError,
  repeat,
  subjectAttributes,
  type Tracer,
  toRpcError,
} from "@ladders/service-kit";
import { BACKLOG_JOBS, JobQueue } from "@ladders/service-kit/job-queue";
import { keys } from "./keys.js";
import { sweptTimers } from "./metrics.js";
import type { RedisTime } from "./redis-time.js";
import type { SortedSets } from "./sorted-sets.js";

const SWEEP_PAUSE_MS = 1000;

/** A timer gets its job this long before it is due. Most are cancelled sooner, and so never cost one. */
const LEAD_MS = 10_000;
const MAX_NEAR_TIMERS = 5000;

/** The sweep fills a queue no further. */
const MAX_WAITING_JOBS = 2000;

const FREE_MEMORY_TIMERS = 200;
const SHORTEST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/** Takes up to ARGV[3] timers that were due by ARGV[1], and postpones them to ARGV[2] to hide them from other replicas. */
const TAKE_OVERDUE = luaScript(`
  local ids = redis.call("ZRANGEBYSCORE", KEYS[1], "-inf", ARGV[1], "LIMIT", 0, ARGV[3])
  for _, id in ipairs(ids) do redis.call("ZADD", KEYS[1], ARGV[2], id) end
  return ids
`);

/**
 * Returns the ids and times of up to ARGV[3] timers that are due after ARGV[1] and by ARGV[2], unless some replica has
 * had them already. KEYS: the index, and how far it has been read.
 */
const TAKE_NEAR = luaScript(`
  local taken = tonumber(redis.call("GET", KEYS[2]) or 0)
  local wasTimeSetBack = taken > ARGV[2] + ${SWEEP_PAUSE_MS}
  local from = wasTimeSetBack and ARGV[1] or math.max(ARGV[1], taken)
  local near = redis.call("ZRANGEBYSCORE", KEYS[1], from + 1, ARGV[2], "WITHSCORES", "LIMIT", 0, ARGV[3])
  if #near > 0 then redis.call("SET", KEYS[2], near[#near], "PX", ${2 * LEAD_MS}) end
  return near
`);

export interface TimerKey<Kind extends string> {
  readonly kind: Kind;
  /** The game that the timer is about. It holds no dot or colon. */
  readonly subjectId: string;
  /** When the need for it arose, which tells it from others of its kind and subject. */
  readonly since: number;
}

export interface Timer<Kind extends string> extends TimerKey<Kind> {
  readonly dueAt: number;
}

interface TimerKindOptions {
  /** Slow timers delay only those of their own queue. */
  readonly queue: string;
  /** A lazy timer gets its job only once it is overdue, so it fires a few seconds late. */
  readonly isLazy?: boolean;
  /** Whether it deletes things, and so must fire even while Redis is full. */
  readonly freesMemory?: boolean;
}

export interface SchedulerOptions<Kind extends string> {
  readonly kinds: Readonly<Record<Kind, TimerKindOptions>>;
  /** How many timers of each queue a replica runs at once. */
  readonly concurrency: Readonly<Record<string, number>>;
  /** A timer that is added but never armed fires no sooner than this after it is due. */
  readonly graceMs: number;
}

/** Does a timer's work, and returns when it should fire again; undefined if never. If it throws, it is retried. */
type Fire<Kind extends string> = (timer: TimerKey<Kind>) => Promise<number | undefined>;

/**
 * Fires each timer at its time, at least once, through any crash. The index, a sorted set for each kind, says which
 * timers exist. BullMQ fires them, as delayed jobs. The sweep gives a job to each that has come near, and to any
 * that is overdue and has none.
 */
export class Scheduler<Kind extends string> {
  readonly #redis: RedisConnection;
  readonly #sets: SortedSets;
  readonly #time: RedisTime;
  readonly #log: Logger;
  readonly #options: SchedulerOptions<Kind>;
  readonly #queues: ReadonlyMap<string, JobQueue>;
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
    this.#queues = new Map(
      Object.keys(options.concurrency).map((name) => [name, new JobQueue(redis, name, log)]),
    );
  }

  /** Once this has resolved, the timers will fire. */
  add(timers: readonly Timer<Kind>[]): Promise<void> {
    return this.#sets.add(timers.map((timer) => ({ ...indexEntry(timer), score: timer.dueAt })));
  }

  /** Makes a timer that was added fire on time. If this fails, the sweep makes up for it. */
  arm(timer: Timer<Kind>): void {
    if (this.#options.kinds[timer.kind].isLazy || !this.#isNear(timer.dueAt)) return;
    this.#queueOf(timer.kind).add(timerId(timer), timer.dueAt - this.#time.now());
  }

  /** Frees a timer's memory. It may fire all the same. */
  cancel(timer: Timer<Kind>): void {
    this.#sets.removeLater([indexEntry(timer)]);
    const isDelayed = timer.dueAt > this.#time.now() && this.#isNear(timer.dueAt);
    if (isDelayed && !this.#options.kinds[timer.kind].isLazy)
      this.#queueOf(timer.kind).remove(timerId(timer));
  }

  remove(timers: readonly TimerKey<Kind>[]): Promise<void> {
    return this.#sets.remove(timers.map(indexEntry));
  }

  async has(timer: TimerKey<Kind>): Promise<boolean> {
    return (
      (await this.#redis.run((client) => client.zscore(keys.timers(timer.kind), timerId(timer)))) !== null
    );
  }

  count(kind: Kind): Promise<number> {
    return this.#redis.run((client) => client.zcard(keys.timers(kind)));
  }

  /** The subjects of one kind's timers, a page at a time. */
  async *subjects(kind: Kind): AsyncGenerator<string[]> {
    let cursor = "0";
    do {
      const [next, idsAndTimes] = await this.#redis.run((client) =>
        client.zscan(keys.timers(kind), cursor, "COUNT", 200),
      );
      yield idsAndTimes.filter((_, index) => index % 2 === 0).map((id) => parseTimerId(id).subjectId);
      cursor = next;
    } while (cursor !== "0");
  }

  /** Starts firing timers on this replica. */
  start(fire: Fire<Kind>, tracer?: Tracer): void {
    const runJob = async (id: string) => {
      const timer = parseTimerId<Kind>(id);
      currentSpan()?.set({ ...subjectAttributes({ gameId: timer.subjectId }), "ladders.timer": timer.kind });

      const nextAt = await this.fireOnce(timer, fire);
      return nextAt !== undefined && this.#isNear(nextAt) ? nextAt - this.#time.now() : undefined;
    };
    for (const [name, concurrency] of Object.entries(this.#options.concurrency))
      this.#queues.get(name)?.work(concurrency, runJob, tracer);

    const task = { name: "the sweep", pauseMs: SWEEP_PAUSE_MS, log: this.#log };
    this.#stopSweep = repeat(task, () =>
      this.#sweep().catch(async (error: unknown) => {
        const isFull = error instanceof RpcError && error.metadata.redis_error === "OOM";
        if (isFull) await this.#freeMemory(fire);
        throw error;
      }),
    );
  }

  /** Fires a timer, and records in the index what became of it. Returns when it fires next. */
  async fireOnce(timer: TimerKey<Kind>, fire: Fire<Kind>): Promise<number | undefined> {
    try {
      const nextAt = await fire(timer);
      await (nextAt === undefined ? this.remove([timer]) : this.#postpone(timer, nextAt));
      return nextAt;
    } catch (err) {
      const { reason } = toRpcError(err);
      currentSpan()?.fail(reason);

      // Whoever finds Redis or a service away has logged that.
      const level = reason === "INTERNAL" ? "error" : "debug";
      this.#log[level](
        { err, gameId: timer.subjectId, timer: timerId(timer) },
        "a timer failed, and will fire again",
      );

      // The older a timer, the longer it backs off.
      const now = this.#time.now();
      const retryAt = now + Math.min(Math.max(now - timer.since, SHORTEST_RETRY_MS), LONGEST_RETRY_MS);
      await this.#postpone(timer, retryAt).catch(() => {});
      return retryAt;
    }
  }

  async stop(): Promise<void> {
    await Promise.all([this.#stopSweep(), ...[...this.#queues.values()].map((queue) => queue.close())]);
  }

  /** Whether a sweep may have passed this time already, even that of a replica whose time is a little ahead. */
  #isNear(dueAt: number): boolean {
    return dueAt <= this.#time.now() + LEAD_MS + SWEEP_PAUSE_MS;
  }

  async #postpone(timer: TimerKey<Kind>, dueAt: number): Promise<void> {
    await this.#redis.run((client) => client.zadd(keys.timers(timer.kind), "XX", dueAt, timerId(timer)));
  }

  async #sweep(): Promise<void> {
    const { now } = await this.#time.read();

    const sweeps = [...this.#queues].map(async ([name, queue]) => {
      const waiting = await queue.countWaiting();
      const kinds = this.#kindsWhere((options) => options.queue === name);
      await Promise.all(
        kinds.flatMap((kind) => [this.#armNear(kind, now), this.#runOverdue(kind, now, waiting)]),
      );
    });
    await Promise.all(sweeps);
  }

  async #armNear(kind: Kind, now: number): Promise<void> {
    if (this.#options.kinds[kind].isLazy) return;

    const timerKeys = [keys.timers(kind), keys.timersArmedUntil(kind)];
    // One that is due sooner could fire before the commit that it was added for has landed.
    const args = [now + this.#options.graceMs, now + LEAD_MS, MAX_NEAR_TIMERS];
    const near = (await this.#redis.evaluate(TAKE_NEAR, timerKeys, args)) as Buffer[];

    for (let at = 0; at < near.length; at += 2)
      this.#queueOf(kind).add(String(near[at]), Number(near[at + 1]) - this.#time.now());
  }

  async #runOverdue(kind: Kind, now: number, waiting: number): Promise<void> {
    const { isLazy } = this.#options.kinds[kind];
    if (waiting >= (isLazy ? MAX_WAITING_JOBS : BACKLOG_JOBS)) return;

    const args = [now - this.#options.graceMs, now, MAX_WAITING_JOBS - waiting];
    const ids = (await this.#redis.evaluate(TAKE_OVERDUE, [keys.timers(kind)], args)) as Buffer[];
    if (!isLazy) sweptTimers.inc(ids.length);

    for (const id of ids) this.#queueOf(kind).runNow(String(id));
  }

  /** Fires timers with no jobs: a full Redis takes none, and would stay full. */
  async #freeMemory(fire: Fire<Kind>): Promise<void> {
    const dueBy = (await this.#time.peek()) - this.#options.graceMs;

    for (const kind of this.#kindsWhere(({ freesMemory }) => freesMemory)) {
      const ids = await this.#redis.run((client) =>
        client.zrangebyscore(keys.timers(kind), "-inf", dueBy, "LIMIT", 0, FREE_MEMORY_TIMERS),
      );
      await Promise.all(ids.map((id) => this.fireOnce(parseTimerId(id), fire)));
    }
  }

  #kindsWhere(isWanted: (options: TimerKindOptions) => boolean | undefined): Kind[] {
    const { kinds } = this.#options;
    return (Object.keys(kinds) as Kind[]).filter((kind) => isWanted(kinds[kind]));
  }

  #queueOf(kind: Kind): JobQueue {
    return this.#queues.get(this.#options.kinds[kind].queue) as JobQueue;
  }
}

/** Its member in the index, and the id of its job. */
export function timerId({ kind, subjectId, since }: TimerKey<string>): string {
  return `${kind}.${subjectId}.${since}`;
}

function parseTimerId<Kind extends string>(id: string): TimerKey<Kind> {
  const [kind, subjectId = "", since] = id.split(".");
  return { kind: kind as Kind, subjectId, since: Number(since) };
}

function indexEntry(timer: TimerKey<string>) {
  return { key: keys.timers(timer.kind), member: timerId(timer) };
}
