const FIRST_DELAY_MS = 25;
const LONGEST_DELAY_MS = 1000;

/** Waits before a retry: longer after each failure, and jittered, so that clients don't all return at once. */
export function backOff(failures: number, signal: AbortSignal | undefined): Promise<void> {
  const delayMs = Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS) * (0.5 + Math.random() / 2);

  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, delayMs);
    signal?.addEventListener("abort", wake);
  });
}
