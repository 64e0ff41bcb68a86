import { runProgram } from "./programs.js";

export const MIN_REDIS_MAJOR = 7;

/** Why this redis-server won't do, to follow its name; undefined if it will. */
export async function versionProblem(program: string): Promise<string | undefined> {
  try {
    const [, version = "unknown"] = /\bv=(\S+)/.exec(await runProgram(program, ["--version"])) ?? [];
    return Number.parseInt(version, 10) >= MIN_REDIS_MAJOR ? undefined : `is version ${version}`;
  } catch (error) {
    return `doesn't run: ${(error as Error).message}`;
  }
}
