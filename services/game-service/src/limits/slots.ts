import { RpcError } from "@ladders/service-kit";

/** Gives each holder a bounded number of something, so that nobody can crowd out another. */
export class Slots {
  readonly #maxPerHolder: number;
  readonly #taken = new Map<string, number>();

  constructor(maxPerHolder: number) {
    this.#maxPerHolder = maxPerHolder;
  }

  /** Returns false if the holder has no slot left. */
  take(holder: string): boolean {
    const taken = this.#taken.get(holder) ?? 0;
    if (taken >= this.#maxPerHolder) return false;

    this.#taken.set(holder, taken + 1);
    return true;
  }

  /** The error for a holder who has no slot left. */
  refusal(message: string): RpcError {
    return new RpcError("RATE_LIMITED", message, { metadata: { limit: String(this.#maxPerHolder) } });
  }

  release(holder: string): void {
    const taken = this.#taken.get(holder) ?? 0;
    if (taken > 1) this.#taken.set(holder, taken - 1);
    else this.#taken.delete(holder);
  }
}
