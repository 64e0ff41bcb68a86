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
 * Sends the turns of one offering to Redis. If no script is under way, a turn goes at once. Otherwise it waits, and all
 * the waiting turns share the next script. That pays, because a script and its write to disk cost far more than a game.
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
      // The loop goes on to send other callers' turns, so it mustn't be part of this caller's trace.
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
