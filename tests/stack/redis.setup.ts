import { findRedisServer } from "@ladders/private-redis";

/** Fetches Redis if need be, so that tests running in parallel don't each fetch a copy. */
export async function setup() {
  // A test that needs Redis reports its absence itself, and the others can still run.
  await findRedisServer().catch(() => {});
}
