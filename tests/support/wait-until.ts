import { setTimeout as sleep } from "node:timers/promises";

const POLL_INTERVAL_MS = 25;

/** Whether the condition came true in time. */
export async function comesTrue(condition: () => unknown, timeoutMs: number): Promise<boolean> {
  const giveUpAt = performance.now() + timeoutMs;

  while (!(await condition())) {
    if (performance.now() > giveUpAt) return false;
    await sleep(POLL_INTERVAL_MS);
  }
  return true;
}

/** Like `expect.poll`, for code that also runs outside a test. */
export async function waitUntil(what: string, condition: () => unknown, timeoutMs = 60_000): Promise<void> {
  if (!(await comesTrue(condition, timeoutMs))) throw new Error(`waited ${timeoutMs / 1000} s for ${what}`);
}

/** Sends a command again for as long as Redis refuses it with this code. */
export async function retryOn<Result>(code: string, command: () => Promise<Result>): Promise<Result> {
  let result: Result;

  await waitUntil(`Redis to stop answering ${code}`, async () => {
    try {
      result = await command();
      return true;
    } catch (error) {
      if (String(error).includes(code)) return false;
      throw error;
    }
  });
  return result;
}
