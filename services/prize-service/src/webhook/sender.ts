import { setMaxListeners } from "node:events";
import {
  type Logger,
  logFailure,
  type RedisConnection,
  repeat,
  type Span,
  subjectAttributes,
  type Tracer,
  withSpan,
} from "@ladders/service-kit";
import { BACKLOG_JOBS, JobQueue } from "@ladders/service-kit/job-queue";
import { Gauge } from "prom-client";
import type { Entry } from "../ledger/stored-format.js";
import { BATCH_ENTRIES, type Deliveries, type Delivery, STAGES, type Stage } from "./deliveries.js";
import { type Endpoint, postEntry, webhookIdOf } from "./endpoint.js";

/** Of each stage, on each replica. */
const MAX_OPEN_REQUESTS = 100;

const COLLECT_PAUSE_MS = 200;
const SWEEP_PAUSE_MS = 1000;
const SWEEP_GRACE_MS = 1000;
const STOP_GRACE_MS = 500;

const SHORTEST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 3600_000;
const GIVE_UP_MS = 3 * 24 * 3600_000;

const oldestUndelivered = new Gauge({
  name: "ladders_webhook_oldest_undelivered_seconds",
  help: "The age of the oldest ledger entry that the webhook hasn't accepted, on all replicas; 0 if there is none",
});

/**
 * Sends each ledger entry to the webhook, at least once, through any crash. `Deliveries` says what is owed and when.
 * BullMQ fires the attempts, as jobs that are no more than a sequence. The sweep gives a job to any that has none.
 */
export class Sender {
  readonly #deliveries: Deliveries;
  readonly #endpoint: Endpoint;
  readonly #log: Logger;
  readonly #tracer: Tracer | undefined;
  readonly #queues: Record<Stage, JobQueue>;
  readonly #hangUp = new AbortController();
  #stopTasks: (() => Promise<void>)[] = [];
  #hasBegun = false;

  constructor(
    redis: RedisConnection,
    deliveries: Deliveries,
    endpoint: Endpoint,
    log: Logger,
    tracer?: Tracer,
  ) {
    this.#deliveries = deliveries;
    this.#endpoint = endpoint;
    this.#log = log;
    this.#tracer = tracer;
    setMaxListeners(0, this.#hangUp.signal);

    this.#queues = {
      first: new JobQueue(redis, "webhooks", log),
      retry: new JobQueue(redis, "webhook-retries", log),
    };
  }

  start(): void {
    for (const stage of STAGES) {
      this.#queues[stage].work(MAX_OPEN_REQUESTS, (jobId) => this.#runJob(stage, sequenceOfJob(jobId)));
    }

    const log = this.#log;
    this.#stopTasks = [
      repeat(
        { name: "collecting entries for the webhook", pauseMs: COLLECT_PAUSE_MS, log },
        async (stopping) => {
          while ((await this.#collect()) === BATCH_ENTRIES && !stopping.aborted);
        },
      ),
      repeat({ name: "the webhook's sweep", pauseMs: SWEEP_PAUSE_MS, log }, () => this.#sweep()),
    ];
  }

  /** Once this has resolved, every new entry will be sent, whichever replica appends it. */
  async begin(): Promise<void> {
    if (!this.#hasBegun) await this.#collect();
  }

  /** Sends entries again now, delivered or not. */
  async resend(sequences: readonly number[]): Promise<void> {
    await this.#deliveries.resend(sequences);
    for (const sequence of sequences) this.#queues.retry.runNow(jobIdOf(sequence));
  }

  /** Returns how many there were. */
  async resendUndelivered(): Promise<number> {
    let count = 0;
    let sequences: number[] = [];

    do {
      ({ sequences } = await this.#deliveries.survey(sequences.at(-1) ?? 0, BATCH_ENTRIES));
      await this.resend(sequences);
      count += sequences.length;
    } while (sequences.length === BATCH_ENTRIES);
    return count;
  }

  async stop(): Promise<void> {
    const timer = setTimeout(() => this.#hangUp.abort(), STOP_GRACE_MS);
    await Promise.all([
      ...this.#stopTasks.map((stop) => stop()),
      ...STAGES.map((stage) => this.#queues[stage].close()),
    ]);

    clearTimeout(timer);
    this.#hangUp.abort();
  }

  async #collect(): Promise<number> {
    const sequences = await this.#deliveries.collect();
    this.#hasBegun = true;

    for (const sequence of sequences) this.#queues.first.add(jobIdOf(sequence), 0);
    return sequences.length;
  }

  /** One batch is enough: what has been due for longest is also what is sent next. */
  async #sweep(): Promise<void> {
    const survey = await this.#deliveries.survey(0, 1);

    for (const stage of STAGES) {
      const queue = this.#queues[stage];
      if ((await queue.countWaiting()) >= BACKLOG_JOBS) continue;

      const overdue = await this.#deliveries.dueBy(stage, survey.now - SWEEP_GRACE_MS);
      for (const sequence of overdue) queue.runNow(jobIdOf(sequence));
    }

    const [oldest] = await this.#deliveries.describe(survey);
    oldestUndelivered.set(oldest ? (survey.now - oldest.entry.time) / 1000 : 0);
  }

  async #runJob(stage: Stage, sequence: number): Promise<number | undefined> {
    try {
      return await this.#attempt(stage, sequence);
    } catch (err) {
      logFailure(this.#log, { err, sequence }, "a webhook's job failed, and will run again");
      return SHORTEST_RETRY_MS;
    }
  }

  /** Returns in how many milliseconds this stage's job should run again; undefined if never. */
  async #attempt(stage: Stage, sequence: number): Promise<number | undefined> {
    const delivery = await this.#deliveries.find(stage, sequence);
    if (!delivery) return undefined;

    const { entry, dueAt, readAt } = delivery;
    if (dueAt > readAt) return dueAt - readAt;

    const span = this.#tracer && (await this.#startSpan(this.#tracer, entry));
    return withSpan(span, () => this.#send(stage, delivery, readAt)).finally(() => span?.end());
  }

  /** It has no URL, since any part of that may be a credential. */
  async #startSpan(tracer: Tracer, entry: Entry): Promise<Span> {
    return tracer.start("POST webhook", "client", await this.#deliveries.traceOf(entry), {
      "http.request.method": "POST",
      "ladders.sequence": entry.sequence,
      ...subjectAttributes(subjectOf(entry)),
    });
  }

  async #send(stage: Stage, delivery: Delivery, readAt: number): Promise<number | undefined> {
    const { entry, history } = delivery;
    const { sequence } = entry;

    const sentAt = performance.now();
    const error = await postEntry(this.#endpoint, entry, this.#hangUp.signal);
    if (!error) return (await this.#deliveries.record(stage, delivery)) ? undefined : 0;
    if (this.#hangUp.signal.aborted) return STOP_GRACE_MS;

    const now = readAt + Math.round(performance.now() - sentAt);
    const { failingSince = now } = history;
    const delayMs = retryDelayMs(now - failingSince);
    const after = {
      history: { count: history.count + 1, lastError: error, failingSince },
      dueAt: delayMs && now + delayMs,
    };
    if (!(await this.#deliveries.record(stage, delivery, after))) return 0;

    const facts = {
      sequence,
      ...subjectOf(entry),
      webhookId: webhookIdOf(entry),
      attempts: after.history.count,
      reason: error,
    };
    if (delayMs === undefined) {
      this.#log.error(facts, "gave up sending an entry to the webhook; run `ladders webhooks`");
      return undefined;
    }

    this.#log.warn(facts, "the webhook didn't accept an entry, which will be sent again");
    if (stage === "retry") return delayMs;

    this.#queues.retry.add(jobIdOf(sequence), delayMs);
    return undefined;
  }
}

/** Waiting for as long again doubles the pauses. The random part spreads out entries that failed together. */
export function retryDelayMs(failingForMs: number): number | undefined {
  if (failingForMs >= GIVE_UP_MS) return undefined;

  const pauseMs = Math.min(Math.max(failingForMs, SHORTEST_RETRY_MS), LONGEST_RETRY_MS);
  return Math.round(pauseMs * (1 - Math.random() / 10));
}

function subjectOf(entry: Entry) {
  return { gameId: entry.gameId, playerId: entry.playerId, campaignId: entry.campaignId };
}

// BullMQ takes no integer for an id.
const JOB_PREFIX = "entry-";

function jobIdOf(sequence: number | string): string {
  return `${JOB_PREFIX}${sequence}`;
}

function sequenceOfJob(jobId: string): number {
  return Number(jobId.slice(JOB_PREFIX.length));
}
