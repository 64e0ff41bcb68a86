// Finding and running other programs.

import { execFile } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { promisify } from "node:util";

const TIME_LIMIT_MS = 300_000;

export type Environment = Readonly<Record<string, string | undefined>>;

export interface RunOptions {
  readonly env?: Environment | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly timeoutMs?: number;
}

/** The full path of a program on PATH. */
export function findProgram(name: string, env: Environment = process.env): string | undefined {
  const folders = env.PATH?.split(delimiter).filter(Boolean) ?? [];
  return folders.map((folder) => resolve(folder, name)).find(isProgram);
}

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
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

/** Text as one word of a shell command. */
export function quote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
