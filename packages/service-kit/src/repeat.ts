import { setTimeout as sleep } from "node:timers/promises";

/**
 * Runs `work` now, and again `pauseMs` after each run has ended. Returns the function that stops it, which
 * waits for a run under way. `work` must handle its own errors.
 */
export function repeat(pauseMs: number, work: () => Promise<void>): () => Promise<void> {
  const stopping = new AbortController();

  const loop = (async () => {
    while (!stopping.signal.aborted) {
      await work();
      await sleep(pauseMs, undefined, { signal: stopping.signal }).catch(() => {});
    }
  })();

  return () => {
    stopping.abort();
    return loop;
  };
}
