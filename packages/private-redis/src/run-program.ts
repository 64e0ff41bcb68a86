import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Environment } from "./find-program.js";

const TIME_LIMIT_MS = 300_000;

export interface RunOptions {
  readonly env?: Environment | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly timeoutMs?: number;
}

/** Gives the program's stdout, or fails with the last line of its stderr. */
export async function runProgram(
  program: string,
  args: readonly string[],
  options: RunOptions = {},
): Promise<string> {
  const { env, signal, timeoutMs = TIME_LIMIT_MS } = options;
  try {
    return (await promisify(execFile)(program, args, { env, signal, timeout: timeoutMs })).stdout;
  } catch (error) {
    signal?.throwIfAborted();
    const { stderr, message } = error as Error & { stderr?: string };
    throw new Error((stderr?.trim() || message.trim()).split("\n").at(-1));
  }
}
