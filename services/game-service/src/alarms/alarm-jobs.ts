import { setTimeout as sleep } from "node:timers/promises";
import { connectRedis, type Logger, type RedisClient, type RedisSettings } from "@ladders/service-kit";
import { DelayedError, type Job, Queue, Worker } from "bullmq";
import { keys } from "../store/keys.js";
import type { RedisClock } from "../store/redis-clock.js";
import { type Alarm, type AlarmKind, alarmId, parseAlarmId, type SetAlarm } from "./alarm.js";

/** Deals with an alarm, and returns when it should ring again; undefined if never. */
export type Ring = (alarm: Alarm) => Promise<number | undefined>;

type QueueName = "timers" | "settlements";

// Settlements have their own queue, so that a slow prize-service delays no eviction. Expiry is in no hurry,
// and is left to the sweep.
const QUEUE_OF: Record<AlarmKind, QueueName | undefined> = {
  lobby: "timers",
  countdown: "timers",
  clock: "timers",
  settlement: "settlements",
  expiry: undefined,
};

const CONCURRENCY: Record<QueueName, number> = { timers: 200, settlements: 50 };
const CLOSE_TIMEOUT_MS = 2000;

/** BullMQ's own 15 s would leave a worker idle long after Redis is back, and keep a stopped process alive. */
const RETRY_DELAY_MS = 250;

/** Rings alarms on time, as BullMQ delayed jobs. A job may be lost, late or doubled: the sweep is the guarantee. */
export class AlarmJobs {
  readonly #connection: RedisClient;
  readonly #clock: RedisClock;
  readonly #log: Logger;
  readonly #queues: Record<QueueName, Queue>;
  readonly #workers: Worker[] = [];
  readonly #underWay = new Set<Promise<void>>();

  constructor(settings: RedisSettings, clock: RedisClock, log: Logger) {
    this.#connection = connectRedis(settings, { maxRetriesPerRequest: null }).on("error", this.#note);
    this.#clock = clock;
    this.#log = log;
    this.#queues = { timers: this.#openQueue("timers"), settlements: this.#openQueue("settlements") };
  }

  set(alarm: SetAlarm): void {
    const options = { jobId: alarmId(alarm), delay: Math.max(0, alarm.dueAt - this.#clock.now()) };
    this.#queueOf(alarm)?.add(alarm.kind, {}, options).catch(this.#note);
  }

  /** Frees a job's memory early. Left alone, it would ring once and find nothing to do. */
  cancel(alarm: SetAlarm): void {
    if (alarm.dueAt > this.#clock.now()) this.#queueOf(alarm)?.remove(alarmId(alarm)).catch(this.#note);
  }

  startWorkers(ring: Ring): void {
    const attend = async (job: Job, token?: string) => {
      const nextAt = await ring(parseAlarmId(job.id ?? ""));
      if (nextAt === undefined) return;

      // Adding a job's own id again is ignored, and BullMQ counts in local time.
      await job.moveToDelayed(Date.now() + nextAt - this.#clock.now(), token);
      throw new DelayedError();
    };

    const process = (job: Job, token?: string) => {
      const attending = attend(job, token).finally(() => this.#underWay.delete(attending));
      this.#underWay.add(attending);
      return attending;
    };

    for (const name of ["timers", "settlements"] as const) {
      const options = { concurrency: CONCURRENCY[name], runRetryDelay: RETRY_DELAY_MS };
      const worker = new Worker(name, process, { ...this.#location(name), ...options });
      this.#workers.push(worker.on("error", this.#note));
    }
  }

  async close(): Promise<void> {
    // A worker's graceful close waits for Redis, which may be away, and can't be forced once it has begun.
    await Promise.all(this.#workers.map((worker) => worker.pause(true)));
    await Promise.race([
      Promise.allSettled(this.#underWay),
      sleep(CLOSE_TIMEOUT_MS, undefined, { ref: false }),
    ]);

    await Promise.allSettled([
      ...this.#workers.map((worker) => worker.close(true)),
      ...Object.values(this.#queues).map((queue) => queue.close()),
    ]);
    this.#connection.disconnect();
  }

  #openQueue(name: QueueName): Queue {
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    const streams = { events: { maxLen: 100 } };
    return new Queue(name, { ...this.#location(name), defaultJobOptions, streams }).on("error", this.#note);
  }

  #location(name: QueueName) {
    // RedisLink checks the server's configuration, and warns in the log's own format.
    return { connection: this.#connection, prefix: keys.jobPrefix(name), skipVersionCheck: true };
  }

  #queueOf({ kind }: Alarm): Queue | undefined {
    const name = QUEUE_OF[kind];
    return name && this.#queues[name];
  }

  readonly #note = (err: unknown) => this.#log.debug({ err }, "a job operation failed");
}
