import type { RedisConnection } from "./redis-connection.js";

/** Redis's clock. Every replica goes by it, so that they all agree on the time. */
export class RedisTime {
  protected readonly redis: RedisConnection;
  #offsetMs = Date.now() - performance.now();

  constructor(redis: RedisConnection) {
    this.redis = redis;
  }

  /** Estimates Redis's time from its last answer and our own monotonic clock. */
  now(): number {
    return Math.floor(performance.now() + this.#offsetMs);
  }

  /** Asks Redis for the time. This works even while Redis is full. */
  async ask(): Promise<number> {
    const sentAt = performance.now();
    const [seconds, microseconds] = await this.redis.run((client) => client.time());
    this.adjust(Number(seconds) * 1000 + Math.floor(Number(microseconds) / 1000), sentAt);
    return this.now();
  }

  /**
   * Corrects our estimate with a time that Redis has given. Redis read its clock somewhere between our request and its
   * reply, so the reply only bounds the difference between the two clocks. We move our estimate just far enough to lie
   * within those bounds. A slow reply has wide bounds, and so changes nothing.
   */
  protected adjust(now: number, sentAt: number): void {
    this.#offsetMs = Math.min(Math.max(this.#offsetMs, now - performance.now()), now + 1 - sentAt);
  }
}
