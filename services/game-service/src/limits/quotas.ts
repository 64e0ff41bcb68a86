import { type Caller, keyPart, networkOf, type RedisConnection, RpcError } from "@ladders/service-kit";
import { RateLimiterRedis, RateLimiterRes } from "rate-limiter-flexible";
import { keys } from "../keys.js";
import { openStreams } from "../metrics.js";
import type { Limits } from "../settings.js";
import { Slots } from "./slots.js";

/** What one caller, and all callers together, may use up. Rates are shared by the replicas; streams are per replica. */
export class Quotas {
  readonly #redis: RedisConnection;
  readonly #limits: Limits;
  readonly #signUps: RateLimiterRedis | undefined;
  readonly #newGames: RateLimiterRedis | undefined;
  readonly #streamSlots: Slots;
  #streams = 0;

  constructor(redis: RedisConnection, limits: Limits) {
    this.#redis = redis;
    this.#limits = limits;
    this.#streamSlots = new Slots(limits.streamsPerCaller);
    this.#signUps = perMinute(redis, "sign-ups", limits.signUpsPerMinute);
    this.#newGames = perMinute(redis, "new-games", limits.newGamesPerMinute);
  }

  get streamCount(): number {
    return this.#streams;
  }

  async admitSignUp(address: string): Promise<void> {
    await this.#consume(
      this.#signUps,
      networkOf(address),
      "too many players have signed up from your address",
    );
  }

  async admitNewGame(caller: Caller): Promise<void> {
    if (caller.role !== "operator")
      await this.#consume(this.#newGames, caller.id, "you have created too many games");
  }

  /** Takes a slot for a stream, and returns a function that gives it back. */
  admitStream(holder: string): () => void {
    if (this.#streams >= this.#limits.streams) {
      throw new RpcError(
        "UNAVAILABLE",
        "this replica has all the streams that it can take; retry on another",
      );
    }
    if (!this.#streamSlots.take(holder)) {
      throw this.#streamSlots.refusal(`you have ${this.#limits.streamsPerCaller} streams open; close one`);
    }

    openStreams.set(++this.#streams);
    return () => {
      this.#streamSlots.release(holder);
      openStreams.set(--this.#streams);
    };
  }

  async #consume(limiter: RateLimiterRedis | undefined, holder: string, message: string): Promise<void> {
    if (!limiter) return;

    const { consumedPoints, msBeforeNext } = await this.#redis.run(() =>
      limiter.consume(keyPart(holder)).catch((refusal: unknown) => {
        if (refusal instanceof RateLimiterRes) return refusal;
        throw refusal;
      }),
    );
    if (consumedPoints > limiter.points) {
      throw new RpcError("RATE_LIMITED", `${message}; try again in ${Math.ceil(msBeforeNext / 1000)} s`, {
        metadata: { retry_after_ms: String(msBeforeNext) },
      });
    }
  }
}

function perMinute({ client }: RedisConnection, name: string, points: number): RateLimiterRedis | undefined {
  if (!Number.isFinite(points)) return undefined;
  return new RateLimiterRedis({
    storeClient: client,
    keyPrefix: keys.ratePrefix(name),
    points,
    duration: 60,
  });
}
