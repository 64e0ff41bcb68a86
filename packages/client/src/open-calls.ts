import { Status } from "nice-grpc-common";
import { Attempt } from "./attempt.js";
import { LaddersError } from "./ladders-error.js";

/** A client's calls under way, which closing it must end: closing a channel leaves them running. */
export class OpenCalls {
  readonly #attempts = new Set<Attempt>();
  #isClosed = false;

  begin(signal: AbortSignal | undefined): Attempt {
    this.throwIfClosed();
    const attempt = new Attempt(signal);
    this.#attempts.add(attempt);
    return attempt;
  }

  end(attempt: Attempt): void {
    attempt.end();
    this.#attempts.delete(attempt);
  }

  close(): void {
    this.#isClosed = true;
    for (const attempt of this.#attempts) attempt.abort();
  }

  throwIfClosed(): void {
    if (this.#isClosed) throw new LaddersError("UNKNOWN", Status.CANCELLED, "this client has been closed");
  }
}
