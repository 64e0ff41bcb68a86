import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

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
