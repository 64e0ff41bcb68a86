import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Analysis, Board, MoveRules } from "@ladders/rules";
import { type Call, RpcError } from "@ladders/service-kit";
import pLimit from "p-limit";

export interface AnalysisTask {
  readonly board: Board;
  readonly rules: MoveRules;
}

/** Analyses boards one at a time in a worker thread. One can take seconds, and must not hold up other calls. */
export class AnalysisQueue {
  readonly #capacity: number;
  readonly #stopping = new AbortController();
  readonly #queue = pLimit(1);
  #worker: Worker | undefined;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  /** The board must have been checked: what the worker throws is an INTERNAL error. */
  async analyze(task: AnalysisTask, call: Call): Promise<Analysis> {
    if (this.#queue.activeCount + this.#queue.pendingCount >= this.#capacity) {
      throw new RpcError(
        "RATE_LIMITED",
        "too many analyses are waiting; retry in a few seconds, or run `ladders board analyze`",
      );
    }

    return this.#queue(() => this.#run(task, call));
  }

  /** Refuses the analyses that are running or waiting, and any that come later. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#worker?.terminate();
  }

  async #run(task: AnalysisTask, call: Call): Promise<Analysis> {
    const { signal } = this.#stopping;
    if (call.closed) throw new RpcError("UNAVAILABLE", "the call ended before its turn came; retry");

    try {
      signal.throwIfAborted();
      this.#worker ??= new Worker(new URL("./analysis-worker.js", import.meta.url));
      this.#worker.postMessage(task);

      const [analysis] = await once(this.#worker, "message", { signal });
      return analysis;
    } catch (error) {
      if (signal.aborted) throw new RpcError("UNAVAILABLE", "the server is stopping; retry");

      // An error ends the thread, so the next analysis needs a new one.
      this.#worker = undefined;
      throw error;
    }
  }
}
