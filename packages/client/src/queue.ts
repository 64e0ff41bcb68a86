/** Turns items that are pushed into items that one reader iterates over. */
export class Queue<Item> implements AsyncIterable<Item> {
  readonly #items: Item[] = [];
  #ending: { readonly error: unknown } | undefined;
  #wake: (() => void) | undefined;

  push(item: Item): void {
    if (this.#ending) return;
    this.#items.push(item);
    this.#wake?.();
  }

  /** The reader gets the items so far, and then the error if there is one. */
  end(error?: unknown): void {
    this.#ending ??= { error };
    this.#wake?.();
  }

  /** The reader gets the error next. */
  abort(error: unknown): void {
    this.#items.length = 0;
    this.end(error);
  }

  [Symbol.asyncIterator](): AsyncIterator<Item> {
    return { next: () => this.#next() };
  }

  async #next(): Promise<IteratorResult<Item>> {
    while (this.#items.length === 0) {
      if (this.#ending?.error) throw this.#ending.error;
      if (this.#ending) return { done: true, value: undefined };

      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    return { done: false, value: this.#items.shift() as Item };
  }
}
