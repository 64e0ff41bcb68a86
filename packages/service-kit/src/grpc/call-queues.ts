import pLimit, { type LimitFunction } from "p-limit";
import { RpcError } from "./rpc-error.js";

/** If work takes longer than this, whatever it waits for is overloaded, and its caller will soon give up. */
const SLOW_MS = 1000;
const LEAST_CONCURRENCY = 8;

interface QueueOptions {
  /** The most calls of one queue that may run at once. A queue starts with fewer, and adds more while they finish quickly. */
  readonly concurrency: number;
  /** How many calls may be in all the queues together. */
  readonly maxCalls: number;
  /** A call that has waited longer than this is refused when its turn comes. */
  readonly maxWaitMs?: number;
  refusal(): RpcError;
}

/**
 * Makes calls take turns, in a queue for each key. If we started all calls at once under overload, they would all finish
 * late, after their callers had given up.
 */
export class CallQueues {
  readonly #options: QueueOptions;
  readonly #queues = new Map<string, { readonly limit: LimitFunction; calls: number }>();
  #calls = 0;

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  throwIfFull(): void {
    if (this.#calls >= this.#options.maxCalls) throw this.#options.refusal();
  }

  async run<Result>(
    key: string,
    call: { readonly closed: boolean },
    work: () => Promise<Result>,
  ): Promise<Result> {
    const { concurrency, maxWaitMs = Number.POSITIVE_INFINITY, refusal } = this.#options;
    this.throwIfFull();

    const queue = this.#queues.get(key) ?? {
      limit: pLimit(Math.min(concurrency, LEAST_CONCURRENCY)),
      calls: 0,
    };
    const giveUpAt = performance.now() + maxWaitMs;
    this.#queues.set(key, queue);
    queue.calls++;
    this.#calls++;

    try {
      return await queue.limit(() => {
        if (call.closed || performance.now() > giveUpAt) throw refusal();
        return this.#adapt(queue.limit, work);
      });
    } finally {
      this.#calls--;
      if (--queue.calls === 0) this.#queues.delete(key);
    }
  }

  /**
   * Runs more calls at once after a quick one, and fewer after a slow one. No fixed number would do: one that keeps a fast
   * machine busy makes every call time out on a slow one.
   */
  async #adapt<Result>(limit: LimitFunction, work: () => Promise<Result>): Promise<Result> {
    const startedAt = performance.now();

    try {
      return await work();
    } finally {
      const wanted = limit.concurrency + (performance.now() - startedAt > SLOW_MS ? -1 : 1);
      limit.concurrency = Math.min(Math.max(wanted, LEAST_CONCURRENCY), this.#options.concurrency);
    }
  }
}

/** The refusal of a replica that has more to do than it can. */
export function overloaded(message: string): RpcError {
  return new RpcError("UNAVAILABLE", `${message}; retry`, { metadata: { retry_after_ms: "1000" } });
}
