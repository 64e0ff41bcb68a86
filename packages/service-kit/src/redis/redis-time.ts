import type { RedisConnection } from "./redis-connection.js";

/** The time, which is Redis's, so that replicas agree on it. */
export class RedisTime {
  protected readonly redis: RedisConnection;
  #offsetMs = Date.now() - performance.now();

  constructor(redis: RedisConnection) {
    this.redis = redis;
  }

  /** An estimate, from Redis's last answer. */
  now(): number {
    return Math.floor(performance.now() + this.#offsetMs);
  }

  /** Asks Redis, which answers even while it is full. */
  async ask(): Promise<number> {
    const sentAt = performance.now();
    const [seconds, microseconds] = await this.redis.run((client) => client.time());
    this.adjust(Number(seconds) * 1000 + Math.floor(Number(microseconds) / 1000), sentAt);
    return this.now();
  }

  /**
   * Redis read its time at some moment between our question and its answer, which leaves a range of possible offsets.
   * We keep our offset if it is in that range, and otherwise take the nearest that is. So a slow answer does no harm.
   */
  protected adjust(now: number, sentAt: number): void {
    this.#offsetMs = Math.min(Math.max(this.#offsetMs, now - performance.now()), now + 1 - sentAt);
  }
}
