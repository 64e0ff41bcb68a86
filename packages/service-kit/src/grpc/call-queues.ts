import pLimit, { type LimitFunction } from "p-limit";
import { RpcError } from "../rpc-error.js";

interface QueueOptions {
  /** How many of one queue's calls run at once. */
  readonly concurrency: number;
  /** How many calls may be in all the queues together. */
  readonly maxCalls: number;
  /** A call whose turn comes later than this is refused instead. */
  readonly maxWaitMs?: number;
  refusal(): RpcError;
}

/**
 * Makes calls take turns, in a queue for each key. Work that is started all at once finishes all at once, which under
 * overload is after every caller has given up.
 */
export class CallQueues {
  readonly #options: QueueOptions;
  readonly #queues = new Map<string, { readonly limit: LimitFunction; calls: number }>();
  #calls = 0;

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  async run<Result>(
    key: string,
    call: { readonly closed: boolean },
    work: () => Promise<Result>,
  ): Promise<Result> {
    const { concurrency, maxCalls, maxWaitMs = Number.POSITIVE_INFINITY, refusal } = this.#options;
    if (this.#calls >= maxCalls) throw refusal();

    const queue = this.#queues.get(key) ?? { limit: pLimit(concurrency), calls: 0 };
    const giveUpAt = performance.now() + maxWaitMs;
    this.#queues.set(key, queue);
    queue.calls++;
    this.#calls++;

    try {
      return await queue.limit(() => {
        if (call.closed || performance.now() > giveUpAt) throw refusal();
        return work();
      });
    } finally {
      this.#calls--;
      if (--queue.calls === 0) this.#queues.delete(key);
    }
  }
}

/** The refusal of a replica that has more to do than it can. */
export function overloaded(message: string): RpcError {
  return new RpcError("UNAVAILABLE", `${message}; retry`, { metadata: { retry_after_ms: "1000" } });
}
