/** Ends early, and without an error, if the signal aborts. */
export function sleep(durationMs: number, signal?: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, signal?.aborted ? 0 : durationMs);
    signal?.addEventListener("abort", resolve);
  });
}
