/**
 * Returns a way to run work at the end of this event-loop tick, but no sooner than a gap after the last run. An idle server
 * therefore answers at once, and a busy one gathers its work into fewer, larger batches.
 */
export function paced(gapMs: () => number): (work: () => void) => void {
  let lastRunAt = Number.NEGATIVE_INFINITY;

  return (work) => {
    function run(): void {
      lastRunAt = performance.now();
      work();
    }

    // A timer can't wait for less than a millisecond.
    const waitMs = lastRunAt + gapMs() - performance.now();
    if (waitMs < 1) setImmediate(run);
    else setTimeout(setImmediate, waitMs, run);
  };
}
