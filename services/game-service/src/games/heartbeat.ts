import { OUTAGE_MS } from "@ladders/rules";
import { luaScript, RedisTime } from "@ladders/service-kit";
import { keys } from "../keys.js";

/**
 * Records a beat. If the last beat of any replica was long ago, an outage has just ended. So it has if that beat lies
 * far ahead, since Redis's time has then been set back, and nobody can tell for how long the service was away.
 *
 * A beat counts for when it was begun (ARGV[1]). One that was held up, perhaps past its replica's death, would
 * otherwise cut an outage in two.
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

/** Well under the length of an outage, so that none can have come and gone since a beat this recent. */
const BEAT_LIFETIME_MS = 2000;

/** The time to decide by. */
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
