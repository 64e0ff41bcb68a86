import { RpcError } from "@ladders/service-kit";

/** Below this many streams, even a busy replica answers everybody quickly, so nobody is turned away. */
const MANY_STREAMS = 1000;

const SAMPLE_MS = 250;
const FULLY_BUSY = 0.9;

/**
 * Each refused player is told how long to wait, so that only this many come back in a second. More retries than that
 * would keep the replica busy by themselves.
 */
const RETURNS_PER_SECOND = 300;
const LONGEST_WAIT_S = 30;

/**
 * Turns new players away while running games take all of this replica's time. Otherwise new connections would queue up
 * unanswered, including the sockets of players who have just been seated.
 */
export class Door {
  readonly #countStreams: () => number;
  /** The errors, by their wait in seconds. They are reused, because refusing a call has to be cheap. */
  readonly #refusals: RpcError[] = [];
  #sample = { at: performance.now(), usage: performance.eventLoopUtilization(), busyShare: 0 };
  #lastReturnAt = 0;

  constructor(countStreams: () => number) {
    this.#countStreams = countStreams;
  }

  throwIfShut(): void {
    if (this.#busyShare() < FULLY_BUSY || this.#countStreams() < MANY_STREAMS) return;

    const now = performance.now();
    this.#lastReturnAt = Math.min(
      Math.max(this.#lastReturnAt, now) + 1000 / RETURNS_PER_SECOND,
      now + LONGEST_WAIT_S * 1000,
    );
    const waitS = Math.ceil((this.#lastReturnAt - now) / 1000);

    this.#refusals[waitS] ??= new RpcError("UNAVAILABLE", `every table is busy; try again in ${waitS} s`, {
      metadata: { retry_after_ms: String(waitS * 1000) },
    });
    throw this.#refusals[waitS];
  }

  #busyShare(): number {
    const at = performance.now();
    if (at - this.#sample.at >= SAMPLE_MS) {
      const usage = performance.eventLoopUtilization();
      this.#sample = {
        at,
        usage,
        busyShare: performance.eventLoopUtilization(usage, this.#sample.usage).utilization,
      };
    }
    return this.#sample.busyShare;
  }
}
