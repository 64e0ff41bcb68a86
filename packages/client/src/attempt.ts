// A timer that is set for longer, about 25 days, fires at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** One try at a call. Its signal aborts with the caller's, or when its time runs out. */
export class Attempt {
  readonly #controller = new AbortController();
  readonly #parent: AbortSignal | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  timedOut = false;

  constructor(parent: AbortSignal | undefined) {
    parent?.throwIfAborted();
    this.#parent = parent;
    parent?.addEventListener("abort", this.abort);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Replaces any earlier limit. */
  limitTo(timeoutMs: number): void {
    clearTimeout(this.#timer);
    if (!Number.isFinite(timeoutMs) || timeoutMs > LONGEST_TIMER_MS) return;

    this.#timer = setTimeout(() => {
      this.timedOut = true;
      this.abort();
    }, timeoutMs);
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#parent?.removeEventListener("abort", this.abort);
  }

  readonly abort = () => this.#controller.abort();
}
