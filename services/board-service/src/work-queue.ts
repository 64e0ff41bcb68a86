import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { RuleError } from "@ladders/rules";
import { type Call, RpcError } from "@ladders/service-kit";
import pLimit, { type LimitFunction } from "p-limit";
import type { Jobs, Outcome } from "./board-worker.js";

/** An address's jobs. They join the queue one at a time, so that addresses take turns. */
interface Line {
  readonly next: LimitFunction;
  length: number;
}

/** Runs jobs one at a time in a worker thread. One can take seconds, and must not hold up other calls. */
export class WorkQueue {
  readonly #capacity: number;
  readonly #stopping = new AbortController();
  readonly #queue = pLimit(1);
  readonly #lines = new Map<string, Line>();
  #length = 0;
  #worker: Worker | undefined;

  /** One address may fill half of `capacity`. */
  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  async run<Name extends keyof Jobs>(
    call: Call,
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<ReturnType<Jobs[Name]>> {
    const { address } = call;
    const line = this.#lines.get(address) ?? { next: pLimit(1), length: 0 };
    if (this.#length >= this.#capacity || line.length >= this.#capacity / 2) {
      throw new RpcError(
        "RATE_LIMITED",
        "too many boards are waiting; retry in a few seconds, or use `ladders board`",
      );
    }

    this.#lines.set(address, line);
    this.#length++;
    line.length++;
    try {
      const outcome = await line.next(() =>
        this.#queue(() => this.#runInWorker<ReturnType<Jobs[Name]>>({ name, args }, call)),
      );
      if ("result" in outcome) return outcome.result;

      const { reason, message, metadata } = outcome.refusal;
      throw new RuleError(reason, message, metadata);
    } finally {
      this.#length--;
      line.length--;
      if (line.length === 0) this.#lines.delete(address);
    }
  }

  /** Refuses the jobs that are running or waiting, and any that come later. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#worker?.terminate();
  }

  async #runInWorker<Result>(job: object, call: Call): Promise<Outcome<Result>> {
    if (this.#stopping.signal.aborted) throw stopping();
    if (call.closed) throw callEnded();

    const abandoned = new AbortController();
    const abandon = () => abandoned.abort();
    call.onClose(abandon);
    this.#stopping.signal.addEventListener("abort", abandon);

    this.#worker ??= new Worker(new URL("./board-worker.js", import.meta.url));
    try {
      this.#worker.postMessage(job);
      const [outcome] = await once(this.#worker, "message", { signal: abandoned.signal });
      return outcome;
    } catch (error) {
      // Only the end of its thread stops a job that nobody waits for.
      await this.#worker.terminate();
      this.#worker = undefined;

      if (this.#stopping.signal.aborted) throw stopping();
      throw call.closed ? callEnded() : error;
    } finally {
      this.#stopping.signal.removeEventListener("abort", abandon);
    }
  }
}

function stopping(): RpcError {
  return new RpcError("UNAVAILABLE", "the server is stopping; retry");
}

function callEnded(): RpcError {
  return new RpcError("UNAVAILABLE", "the call ended before its answer was ready; retry");
}
