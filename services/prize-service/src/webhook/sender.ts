import { setTimeout as sleep } from "node:timers/promises";
import {
  type Logger,
  logFailure,
  OutgoingHttp,
  type RedisConnection,
  RedisTime,
  repeat,
  SortedSets,
  type Span,
  subjectAttributes,
  type Tracer,
  withSpan,
} from "@ladders/service-kit";
import { Scheduler, type Timer } from "@ladders/service-kit/scheduler";
import { Gauge } from "prom-client";
import { type Entry, WEBHOOK_KEYS } from "../ledger/stored-format.js";
import type { Actor } from "../staff/audit-log.js";
import { pauseMs, retryDelayMs } from "./backoff.js";
import { BATCH_ENTRIES, type Deliveries, type DueDelivery, type Stage } from "./deliveries.js";
import { type Endpoint, type Failure, postEntry, webhookIdOf } from "./endpoint.js";

/** A replica keeps up to this many first attempts open, and as many retries. */
const MAX_OPEN_REQUESTS = 100;

const POLL_PAUSE_MS = 2000;
const GATHER_MS = 20;
const SWEEP_GRACE_MS = 1000;
const PAUSED_WAIT_MS = 1000;
const STOP_GRACE_MS = 500;

const GONE = 410;
const NOT_SENT = "not sent, since the receiver has answered with status 410";

const oldestUndelivered = new Gauge({
  name: "ladders_webhook_oldest_undelivered_seconds",
  help: "The age of the oldest ledger entry that the webhook hasn't accepted, on all replicas; 0 if there is none",
});

/**
 * Sends each ledger entry to the webhook at least once, even through a crash. `Deliveries` keeps what is owed in two
 * sorted sets, of first attempts and of retries. The scheduler uses those sets as its timers.
 */
export class Sender {
  readonly #deliveries: Deliveries;
  readonly #endpoint: Endpoint;
  readonly #log: Logger;
  readonly #tracer: Tracer | undefined;
  readonly #scheduler: Scheduler<Stage>;
  readonly #http = new OutgoingHttp();
  #stopPolling = async () => {};
  #waking: NodeJS.Timeout | undefined;
  #hasBegun = false;
  #hasHungUp = false;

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
    this.#scheduler = new Scheduler(redis, new SortedSets(redis), new RedisTime(redis), log, {
      kinds: {
        first: { index: WEBHOOK_KEYS.due.first, queue: "webhooks" },
        retry: { index: WEBHOOK_KEYS.due.retry, queue: "webhook-retries" },
      },
      concurrency: { webhooks: MAX_OPEN_REQUESTS, "webhook-retries": MAX_OPEN_REQUESTS },
      graceMs: SWEEP_GRACE_MS,
    });
  }

  start(): void {
    this.#scheduler.start((timer) => this.#fire(timer));

    // Polling finds the entries that no sender was woken for: their replica has crashed, or has no webhook set.
    const task = { name: "collecting entries for the webhook", pauseMs: POLL_PAUSE_MS, log: this.#log };
    this.#stopPolling = repeat(task, async () => {
      await this.#collect();
      await this.#reportOldest();
    });
  }

  /** Says that the ledger has grown. Entries that come close together are collected in one step. */
  wake(): void {
    this.#waking ??= setTimeout(() => {
      this.#waking = undefined;
      this.#collect().catch((err) => logFailure(this.#log, { err }, "collecting new entries failed"));
    }, GATHER_MS);
  }

  /** Once this has resolved, every new entry will be sent, whichever replica appends it. */
  async begin(): Promise<void> {
    if (!this.#hasBegun) await this.#collect();
  }

  /** Sends entries again now, delivered or not. */
  async resend(sequences: readonly number[], actor: Actor): Promise<void> {
    await this.#deliveries.resend(sequences, actor);
    for (const sequence of sequences) this.#arm("retry", sequence);
  }

  /** Returns how many there were. */
  async resendUndelivered(actor: Actor): Promise<number> {
    let count = 0;
    let sequences: number[] = [];

    do {
      ({ sequences } = await this.#deliveries.survey(sequences.at(-1) ?? 0, BATCH_ENTRIES));
      await this.resend(sequences, actor);
      count += sequences.length;
    } while (sequences.length === BATCH_ENTRIES);
    return count;
  }

  async stop(): Promise<void> {
    clearTimeout(this.#waking);
    const timer = setTimeout(() => this.#hangUp(), STOP_GRACE_MS);
    await Promise.all([this.#stopPolling(), this.#scheduler.stop()]);

    clearTimeout(timer);
    this.#hangUp();
  }

  #hangUp(): void {
    this.#hasHungUp = true;
    this.#http.close();
  }

  async #collect(): Promise<void> {
    while (!this.#hasHungUp) {
      const sequences = await this.#deliveries.collect();
      this.#hasBegun = true;

      for (const sequence of sequences) this.#arm("first", sequence);
      if (sequences.length < BATCH_ENTRIES) return;
    }
  }

  #arm(stage: Stage, sequence: number, dueAt = 0): void {
    this.#scheduler.arm({ kind: stage, id: String(sequence), dueAt });
  }

  async #reportOldest(): Promise<void> {
    // This one command spares an idle server the survey's ten.
    if (!(await this.#deliveries.isAnyOwed())) return oldestUndelivered.set(0);

    const survey = await this.#deliveries.survey(0, 1);
    const [oldest] = await this.#deliveries.describe(survey);
    oldestUndelivered.set(oldest ? Math.max(0, survey.now - oldest.entry.time) / 1000 : 0);
  }

  /**
   * Makes one attempt. `Deliveries` records its outcome by moving or removing the timer, and the scheduler doesn't undo
   * that. So the time that this returns counts only if nothing was recorded.
   */
  async #fire({ kind: stage, id, dueAt }: Timer<Stage>): Promise<number> {
    const delivery = await this.#deliveries.find(stage, Number(id));
    if (delivery?.dueAt !== dueAt || this.#hasHungUp) return dueAt;

    const { entry, history, readAt, isStopped, pausedUntil } = delivery;
    if (isStopped) {
      await this.#deliveries.record(stage, delivery, {
        history: { ...history, lastError: NOT_SENT },
        dueAt: undefined,
      });
    } else if (pausedUntil > readAt) {
      // The job waits here for a moment. Otherwise every short pause would make us reschedule all the jobs in a long
      // queue.
      await sleep(Math.min(pausedUntil - readAt, PAUSED_WAIT_MS));
      return pausedUntil;
    } else {
      const span = this.#tracer && (await this.#startSpan(this.#tracer, entry));
      await withSpan(span, () => this.#send(stage, delivery)).finally(() => span?.end());
    }
    return dueAt;
  }

  /** The span leaves out the URL, since any part of that may be a credential. */
  async #startSpan(tracer: Tracer, entry: Entry): Promise<Span> {
    return tracer.start("POST webhook", "client", await this.#deliveries.traceOf(entry), {
      "http.request.method": "POST",
      "ladders.sequence": entry.sequence,
      ...subjectAttributes(subjectOf(entry)),
    });
  }

  async #send(stage: Stage, delivery: DueDelivery): Promise<void> {
    const sentAt = performance.now();
    const failure = await postEntry(this.#http, this.#endpoint, delivery.entry);
    const now = delivery.readAt + Math.round(performance.now() - sentAt);

    if (!failure) await this.#deliveries.record(stage, delivery);
    else if (!this.#hasHungUp) await this.#recordFailure(stage, delivery, failure, now);
  }

  async #recordFailure(stage: Stage, delivery: DueDelivery, failure: Failure, now: number): Promise<void> {
    const { entry, history, overloadedSince = now } = delivery;
    const { sequence } = entry;

    const isGone = failure.status === GONE;
    const pausedForMs = isGone ? 0 : pauseMs(failure, now - overloadedSince, now);
    if (pausedForMs > 0) await this.#deliveries.pause(pausedForMs);
    if (isGone && (await this.#deliveries.stop()))
      this.#log.error(
        "the webhook answered with status 410; nothing is sent until `ladders webhooks resend`",
      );

    // The clock may have been set back since the first failure.
    const failingSince = Math.min(history.failingSince ?? now, now);
    const delayMs = isGone ? undefined : retryDelayMs(now - failingSince);
    const after = {
      history: { count: history.count + 1, lastError: failure.reason, failingSince },
      dueAt: delayMs && now + Math.max(delayMs, pausedForMs),
    };
    if (!(await this.#deliveries.record(stage, delivery, after))) return;

    const facts = {
      sequence,
      ...subjectOf(entry),
      webhookId: webhookIdOf(entry),
      attempts: after.history.count,
      reason: failure.reason,
    };
    if (after.dueAt === undefined) {
      this.#log.error(facts, "gave up sending an entry to the webhook; run `ladders webhooks`");
    } else {
      this.#log.warn(facts, "the webhook didn't accept an entry, which will be sent again");
      if (stage === "first") this.#arm("retry", sequence, after.dueAt);
    }
  }
}

function subjectOf(entry: Entry) {
  return { gameId: entry.gameId, playerId: entry.playerId, campaignId: entry.campaignId };
}
