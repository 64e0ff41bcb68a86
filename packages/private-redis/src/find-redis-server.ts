import { findProgram } from "./find-program.js";

/** The path of a program that takes redis-server's arguments. */
export async function findRedisServer(): Promise<string> {
  const program = findProgram("redis-server") ?? findProgram("valkey-server");
  if (!program) throw new Error("there is no redis-server on PATH. Install Redis, or set LADDERS_REDIS_URL");
  return program;
}
