// A timer that is set for longer, about 25 days, fires at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * The abort signal of one piece of work. It aborts with its parent, at a timeout, or with an error of the
 * caller's own code. Such an error travels as the signal's reason, so it is never taken for the server's.
 */
export class AbortScope {
  readonly #controller = new AbortController();
  readonly #parent: AbortSignal | undefined;
  readonly #followParent = () => this.abort(this.#parent?.reason);
  #timer: ReturnType<typeof setTimeout> | undefined;

  timedOut = false;

  constructor(parent: AbortSignal | undefined) {
    parent?.throwIfAborted();
    this.#parent = parent;
    parent?.addEventListener("abort", this.#followParent);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(reason?: unknown): void {
    this.#controller.abort(reason);
  }

  /** Replaces any earlier timeout. */
  abortAfter(timeoutMs: number): void {
    clearTimeout(this.#timer);
    if (!Number.isFinite(timeoutMs) || timeoutMs > LONGEST_TIMER_MS) return;

    this.#timer = setTimeout(() => {
      this.timedOut = !this.signal.aborted;
      this.abort();
    }, timeoutMs);
  }

  /** Runs the caller's code from a place where it may not throw, such as a transport's event. */
  guard(callback: () => void): void {
    try {
      callback();
    } catch (error) {
      this.abort(error);
    }
  }

  /** Throws the reason of any abort but the timeout's, which is for the owner to judge. */
  throwIfCancelled(): void {
    this.#parent?.throwIfAborted();
    if (!this.timedOut) this.signal.throwIfAborted();
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#parent?.removeEventListener("abort", this.#followParent);
  }
}
