import { OUTAGE_MS } from "@ladders/rules";
import { luaScript, RedisTime } from "@ladders/service-kit";
import { keys } from "../keys.js";

/**
 * Records a heartbeat, and detects outages. If no replica has sent a beat for a long time, an outage has just ended. A
 * last beat far in the future counts as one too: Redis's clock has been set back, so the length of the gap is unknown.
 *
 * A beat is recorded at the time when it was sent (ARGV[1]). Otherwise a delayed beat from a dead replica could split
 * an outage into two gaps that are each too short to count.
 */
const BEAT = luaScript(`
  local time = redis.call("TIME")
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local stored = redis.call("HMGET", KEYS[1], "lastBeat", "outageEnd")
  local lastBeat, outageEnd = tonumber(stored[1] or 0), tonumber(stored[2] or 0)

  local wasSetBack = lastBeat - now > ${OUTAGE_MS}
  if wasSetBack or now - lastBeat > ${OUTAGE_MS} or outageEnd > now then outageEnd = now end
  redis.call("HSET", KEYS[1], "lastBeat", math.min(now, math.max(lastBeat, ARGV[1])), "outageEnd", outageEnd)
  return { now, outageEnd, wasSetBack and 1 or 0 }
`);

/**
 * How long a beat can be relied on. It is much shorter than an outage, so no outage can have passed unnoticed
 * meanwhile.
 */
const BEAT_LIFETIME_MS = 2000;

/** The time at which a command is decided, and when the last outage ended. */
export interface Reading {
  readonly now: number;
  readonly outageEndedAt: number;
}

/** Redis's time, and when the last outage ended, which the replicas work out from each other's beats. */
export class Heartbeat extends RedisTime {
  #lastBeatSentAt = Number.NEGATIVE_INFINITY;
  #outageEndedAt = 0;
  #running: Promise<unknown> = Promise.resolve();
  #queued: Promise<Reading> | undefined;

  /** Called on the one replica whose beat finds that Redis's time has been set back. */
  onSetBack = () => {};

  /** Returns the estimated time if the last beat is recent, and otherwise sends a new beat. */
  async read(): Promise<Reading> {
    return this.recentReading() ?? this.beat();
  }

  /** The estimated time, or undefined if the last beat is too old to rely on. */
  recentReading(): Reading | undefined {
    const isRecent = performance.now() - this.#lastBeatSentAt < BEAT_LIFETIME_MS;
    return isRecent ? { now: this.now(), outageEndedAt: this.#outageEndedAt } : undefined;
  }

  /** Sends a new beat, and never reuses one that has already started. Callers who arrive together share the new one. */
  beat(): Promise<Reading> {
    this.#queued ??= this.#running.then(() => {
      const reading = this.#beat();
      this.#queued = undefined;
      this.#running = reading.catch(() => {});
      return reading;
    });
    return this.#queued;
  }

  async #beat(): Promise<Reading> {
    const begunAt = this.now();

    // With one node of a cluster away, some games can't be played, and that counts as an outage.
    await this.redis.checkWhole();

    const sentAt = performance.now();
    const reply = await this.redis.evaluate(BEAT, [keys.heartbeat], [begunAt]);
    const [now, outageEndedAt, wasSetBack] = reply as [number, number, number];

    this.adjust(now, sentAt);
    this.#lastBeatSentAt = sentAt;
    this.#outageEndedAt = outageEndedAt;
    if (wasSetBack) this.onSetBack();
    return { now, outageEndedAt };
  }
}
