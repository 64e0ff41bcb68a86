import type { RpcError } from "../grpc/rpc-error.js";
import type { RequestListener } from "../grpc/stream.js";

/** Hands a stream's requests to its listener, and keeps those that still arrive after it has paused. It begins paused. */
export class RequestGate<Request> {
  readonly #held: (Request | RpcError)[] = [];
  readonly #onBlocked: (isBlocked: boolean) => void;
  #listener: RequestListener<Request> | undefined;
  #isPaused = true;
  #isBlocked = false;

  /**
   * We block the source only once a request has had to be kept. Until then we go on reading, and so notice if the peer
   * hangs up.
   */
  constructor(onBlocked: (isBlocked: boolean) => void) {
    this.#onBlocked = onBlocked;
  }

  get heldCount(): number {
    return this.#held.length;
  }

  receive(request: Request | RpcError): void {
    if (this.#isPaused) {
      this.#held.push(request);
      this.#setBlocked(true);
    } else {
      this.#listener?.(request);
    }
  }

  onRequest(listener: RequestListener<Request>): void {
    this.#listener = listener;
    this.resume();
  }

  pause(): void {
    this.#isPaused = true;
  }

  resume(): void {
    this.#isPaused = false;
    while (!this.#isPaused && this.#held.length > 0)
      this.#listener?.(this.#held.shift() as Request | RpcError);
    if (!this.#isPaused) this.#setBlocked(false);
  }

  /** Forgets the requests that were kept, and unblocks the source. */
  protected drop(): void {
    this.#held.length = 0;
    this.#setBlocked(false);
  }

  #setBlocked(isBlocked: boolean): void {
    if (isBlocked === this.#isBlocked) return;
    this.#isBlocked = isBlocked;
    this.#onBlocked(isBlocked);
  }
}
