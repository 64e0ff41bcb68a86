import { setTimeout as sleep } from "node:timers/promises";
import { type Logger, logFailure } from "../monitoring/logger.js";

interface Task {
  /** For the log, such as "the sweep". */
  readonly name: string;
  readonly pauseMs: number;
  /** Default: `pauseMs`. */
  readonly pauseAfterFailureMs?: number;
  readonly log: Logger;
}

/**
 * Runs `work` now, and again `pauseMs` after each run has ended. A failure is logged, unless the run before failed
 * in the same way. Returns the function that stops it, which waits for a run under way.
 */
export function repeat(
  { name, pauseMs, pauseAfterFailureMs = pauseMs, log }: Task,
  work: (stopping: AbortSignal) => Promise<unknown>,
): () => Promise<void> {
  const stopping = new AbortController();
  let lastFailure: string | undefined;

  async function runOnce(): Promise<void> {
    try {
      await work(stopping.signal);
      lastFailure = undefined;
    } catch (err) {
      if (String(err) !== lastFailure) logFailure(log, { err }, `${name} failed`);
      lastFailure = String(err);
    }
  }

  const loop = (async () => {
    while (!stopping.signal.aborted) {
      await runOnce();
      const waitMs = lastFailure === undefined ? pauseMs : pauseAfterFailureMs;
      await sleep(waitMs, undefined, { signal: stopping.signal }).catch(() => {});
    }
  })();

  return () => {
    stopping.abort();
    return loop;
  };
}
