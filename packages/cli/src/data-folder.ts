import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Environment } from "@ladders/service-kit";

/** Where a local server keeps its secret and its Redis. The default is the same from every working folder. */
export function dataFolder(env: Environment): string {
  if (env.LADDERS_DATA_DIR) return resolve(env.LADDERS_DATA_DIR);
  return resolve(env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "ladders");
}
