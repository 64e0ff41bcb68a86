import { OUTAGE_MS } from "@ladders/rules";
import { luaScript, type RedisConnection } from "@ladders/service-kit";
import { keys } from "./keys.js";

/**
 * Records a beat, and the end of an outage if the last beat of any replica was long ago. A beat counts for when it
 * was begun (ARGV[1]): one that was held up, perhaps past its replica's death, would cut an outage in two.
 */
const BEAT = luaScript(`
  local time = redis.call("TIME")
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local lastBeat, outageEnd = unpack(redis.call("HMGET", KEYS[1], "lastBeat", "outageEnd"))

  if not lastBeat or now - lastBeat > ${OUTAGE_MS} then outageEnd = now end
  lastBeat = math.max(lastBeat or 0, math.min(now, ARGV[1]))
  redis.call("HSET", KEYS[1], "lastBeat", lastBeat, "outageEnd", outageEnd)
  return { now, tonumber(outageEnd) }
`);

/** Well under the length of an outage, so that none can have come and gone since a beat this recent. */
const BEAT_LIFETIME_MS = 2000;

/** The time to decide by. */
export interface Reading {
  readonly now: number;
  readonly outageEndedAt: number;
}

/** The time, which is Redis's, so that replicas agree on it. */
export class RedisTime {
  readonly #redis: RedisConnection;
  #offsetMs = Date.now() - performance.now();
  #lastBeatSentAt = Number.NEGATIVE_INFINITY;
  #outageEndedAt = 0;
  #running: Promise<unknown> = Promise.resolve();
  #queued: Promise<Reading> | undefined;

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  /** An estimate from the last beat. */
  now(): number {
    return Math.floor(performance.now() + this.#offsetMs);
  }

  /** The estimate if it is recent enough, and otherwise a new beat. */
  async read(): Promise<Reading> {
    return this.recentReading() ?? this.beat();
  }

  /** The estimate, if the last beat is recent enough to decide by. */
  recentReading(): Reading | undefined {
    const isRecent = performance.now() - this.#lastBeatSentAt < BEAT_LIFETIME_MS;
    return isRecent ? { now: this.now(), outageEndedAt: this.#outageEndedAt } : undefined;
  }

  /** Asks Redis, in a beat that starts after this call. Callers who come together share one. */
  beat(): Promise<Reading> {
    this.#queued ??= this.#running.then(() => {
      const reading = this.#ask();
      this.#queued = undefined;
      this.#running = reading.catch(() => {});
      return reading;
    });
    return this.#queued;
  }

  /** Asks Redis with no beat, which a full Redis would refuse. It says nothing about outages. */
  async peek(): Promise<number> {
    const sentAt = performance.now();
    const [seconds, microseconds] = await this.#redis.run((client) => client.time());
    this.#adjust(Number(seconds) * 1000 + Math.floor(Number(microseconds) / 1000), sentAt);
    return this.now();
  }

  async #ask(): Promise<Reading> {
    const begunAt = this.now();

    // With one node of a cluster away, some games can't be played, and that counts as an outage.
    await this.#redis.checkWhole();

    const sentAt = performance.now();
    const [now, outageEndedAt] = (await this.#redis.evaluate(BEAT, [keys.heartbeat], [begunAt])) as [
      number,
      number,
    ];

    this.#adjust(now, sentAt);
    this.#lastBeatSentAt = sentAt;
    this.#outageEndedAt = outageEndedAt;
    return { now, outageEndedAt };
  }

  /** Redis read the time between the question and the answer. The estimate moves only as far as that proves. */
  #adjust(now: number, sentAt: number): void {
    this.#offsetMs = Math.min(Math.max(this.#offsetMs, now - performance.now()), now + 1 - sentAt);
  }
}
