import { type RedisConnection, withSpan } from "@ladders/service-kit";
import type { Offering } from "./offering.js";
import { type Turn, type TurnOutcome, takeTurns } from "./play-script.js";

/** Keeps Redis's other clients from waiting long for one script. */
const MAX_TURNS = 100;

interface Waiting extends Turn {
  resolve(outcome: TurnOutcome): void;
  reject(error: unknown): void;
}

/**
 * Sends one offering's turns to Redis. A turn goes at once if none is under way. Those that come meanwhile share the
 * next script and its sync, which cost far more than a game.
 */
export class TurnQueue {
  readonly offering: Offering;
  readonly #redis: RedisConnection;
  readonly #hasWebhook: boolean;
  readonly #waiting: Waiting[] = [];
  #isSending = false;

  constructor(redis: RedisConnection, offering: Offering, hasWebhook: boolean) {
    this.offering = offering;
    this.#redis = redis;
    this.#hasWebhook = hasWebhook;
  }

  take({ playerId, number, game }: Turn): Promise<TurnOutcome> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ playerId, number, game, resolve, reject });
      // The sending outlives the call that happened to begin it.
      if (!this.#isSending) void withSpan(undefined, () => this.#sendAll());
    });
  }

  async #sendAll(): Promise<void> {
    this.#isSending = true;

    while (this.#waiting.length > 0) {
      const turns = this.#waiting.splice(0, MAX_TURNS);
      try {
        const outcomes = await takeTurns(this.#redis, this.offering, turns, this.#hasWebhook);
        for (const [index, outcome] of outcomes.entries()) turns[index]?.resolve(outcome);
      } catch (error) {
        for (const { reject } of turns) reject(error);
      }
    }
    this.#isSending = false;
  }
}
