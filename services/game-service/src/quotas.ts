import { type Call, type Caller, keyPart, networkOf, type RedisLink, RpcError } from "@ladders/service-kit";
import { RateLimiterRedis, RateLimiterRes } from "rate-limiter-flexible";
import { countGames } from "./alarms/alarm-index.js";
import { openStreams } from "./metrics.js";
import type { GameSettings } from "./settings.js";
import { Slots } from "./slots.js";
import { keys } from "./store/keys.js";

type Limits = GameSettings["limits"];

/** What one caller, and all callers together, may use up. Rates are shared by the replicas; streams are per replica. */
export class Quotas {
  readonly #redis: RedisLink;
  readonly #limits: Limits;
  readonly #signUps: RateLimiterRedis | undefined;
  readonly #newGames: RateLimiterRedis | undefined;
  readonly #streamSlots: Slots;
  #streams = 0;

  constructor(redis: RedisLink, limits: Limits) {
    this.#redis = redis;
    this.#limits = limits;
    this.#streamSlots = new Slots(limits.streamsPerCaller);
    this.#signUps = perMinute(redis, "sign-ups", limits.signUpsPerMinute);
    this.#newGames = perMinute(redis, "new-games", limits.newGamesPerMinute);
  }

  async admitSignUp(call: Call): Promise<void> {
    await this.#consume(
      this.#signUps,
      networkOf(call.address),
      "too many players have signed up from your address",
    );
  }

  async admitNewGame(caller: Caller): Promise<void> {
    if (caller.role !== "operator")
      await this.#consume(this.#newGames, caller.id, "you have created too many games");

    // Junk must not fill the Redis that has to pay winners.
    if ((await countGames(this.#redis)).stored >= this.#limits.storedGames) {
      throw new RpcError(
        "TOO_MANY_GAMES",
        "this server stores as many games as it may; join one, or wait for some to expire",
      );
    }
  }

  /** Returns how to give the stream's slot back. */
  admitStream(holder: string): () => void {
    if (this.#streams >= this.#limits.streams) {
      throw new RpcError(
        "UNAVAILABLE",
        "this replica has all the streams that it can take; retry on another",
      );
    }
    if (!this.#streamSlots.take(holder)) {
      throw new RpcError("RATE_LIMITED", `you have ${this.#limits.streamsPerCaller} streams open; close one`);
    }

    openStreams.set(++this.#streams);
    return () => {
      this.#streamSlots.release(holder);
      openStreams.set(--this.#streams);
    };
  }

  async #consume(limiter: RateLimiterRedis | undefined, holder: string, complaint: string): Promise<void> {
    if (!limiter) return;

    const { consumedPoints, msBeforeNext } = await this.#redis.run(() =>
      limiter.consume(keyPart(holder)).catch((refusal: unknown) => {
        if (refusal instanceof RateLimiterRes) return refusal;
        throw refusal;
      }),
    );
    if (consumedPoints > limiter.points) {
      throw new RpcError("RATE_LIMITED", `${complaint}; try again in ${Math.ceil(msBeforeNext / 1000)} s`);
    }
  }
}

function perMinute({ client }: RedisLink, name: string, points: number): RateLimiterRedis | undefined {
  if (!Number.isFinite(points)) return undefined;
  return new RateLimiterRedis({
    storeClient: client,
    keyPrefix: keys.ratePrefix(name),
    points,
    duration: 60,
  });
}
