import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { networkOf } from "../http/caller-address.js";
import type { Call } from "./call.js";
import { CallQueues } from "./call-queues.js";
import { RpcError } from "./rpc-error.js";

/** A caller who has been quiet may use this much of their allowance at once. */
const BURST_MS = 1000;
const MAX_WAIT_MS = 10_000;

/** Counts further reads against the caller. */
type Charge = (reads: number) => void;

/**
 * Limits each caller's rate of reads. A caller who is over the limit is made to wait. Refusing them wouldn't help, because
 * a refusal costs nearly as much as a read and they would call again at once.
 */
export class ReadPacer {
  readonly #msPerRead: number;
  /** For each caller, the time at which their allowance will have covered all their reads so far. */
  readonly #paidOffAt = new LRUCache<string, number>({ max: 100_000 });
  readonly #queues: CallQueues;

  constructor(readsPerSecond: number) {
    this.#msPerRead = 1000 / readsPerSecond;
    this.#queues = new CallQueues({
      concurrency: 2,
      maxCalls: Number.POSITIVE_INFINITY,
      maxWaitMs: MAX_WAIT_MS,
      refusal: () =>
        new RpcError(
          "RATE_LIMITED",
          "you are reading faster than this server allows; send fewer calls at once",
          {
            metadata: { retry_after_ms: String(BURST_MS) },
          },
        ),
    });
  }

  /** With no holder, or no limit, the read runs at once. */
  run<Result>(
    holder: string | undefined,
    call: { readonly closed: boolean },
    read: (charge: Charge) => Promise<Result>,
  ): Promise<Result> {
    if (holder === undefined || this.#msPerRead === 0) return read(() => {});

    const debtMs = () => Math.max(0, (this.#paidOffAt.get(holder) ?? 0) - performance.now());
    const charge: Charge = (reads) =>
      this.#paidOffAt.set(holder, performance.now() + debtMs() + reads * this.#msPerRead);

    async function readInTurn(): Promise<Result> {
      const waitMs = Math.min(debtMs() - BURST_MS, MAX_WAIT_MS);
      charge(1);
      if (waitMs > 0) await sleep(waitMs, undefined, { ref: false });
      return read(charge);
    }

    // Most callers make one call and go, and a queue would cost more than their read.
    return this.#paidOffAt.has(holder) ? this.#queues.run(holder, call, readInTurn) : readInTurn();
  }
}

/** Whose limit a call counts against: its token's owner, or its network if it has no token. */
export function holderOf(call: Call): string {
  return call.callerId === undefined ? `network ${networkOf(call.address)}` : `player ${call.callerId}`;
}

/** Whose rate of reads a call counts against. It is undefined for staff and services, who have no limit. */
export function readerOf(call: Call): string | undefined {
  return call.callerId === undefined || call.caller.role === "player" ? holderOf(call) : undefined;
}
