import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findRedisServer } from "./find-redis-server.js";
import { fakeMachine } from "./testing/fake-machine.js";

const OFFLINE = 'echo "E: no network" >&2; exit 100';
const version = (number) => `echo "Redis server v=${number} sha=0"`;

// The real apt-get is run by `npm run test:package`.
const MICROMAMBA = `
  while [ "$1" != --prefix ]; do shift; done
  mkdir -p "$2/bin"
  printf '#!/bin/sh\\n%s\\n' '${version("8.2.1")}' > "$2/bin/redis-server"
  chmod +x "$2/bin/redis-server"`;

describe("finding Redis", () => {
  it("takes the one on PATH", async () => {
    const { env } = fakeMachine({ "redis-server": version("7.0.15"), "valkey-server": version("9.0.0") });

    expect(await findRedisServer({ env })).toBe(join(env.PATH, "redis-server"));
  });

  it("passes over one that is too old", async () => {
    const { env } = fakeMachine({ "redis-server": version("6.0.16"), "valkey-server": version("10.0.0") });

    expect(await findRedisServer({ env })).toBe(join(env.PATH, "valkey-server"));
  });

  it("fetches from the next source when one fails, and only once", async () => {
    const { env } = fakeMachine({ "apt-get": OFFLINE, micromamba: MICROMAMBA });

    const program = await findRedisServer({ env });
    rmSync(env.PATH, { recursive: true });

    expect(String(execFileSync(program))).toContain("v=8.2.1");
    expect(await findRedisServer({ env })).toBe(program);
  });

  it("fetches again when the cached copy no longer runs", async () => {
    const { env } = fakeMachine({ micromamba: MICROMAMBA });
    const cache = join(await findRedisServer({ env }), "..");
    const copy = readdirSync(cache).find((name) => name !== "redis-server");
    rmSync(join(cache, copy), { recursive: true });

    expect(String(execFileSync(await findRedisServer({ env })))).toContain("v=8.2.1");
  });

  it("says what it tried and what to type when there is none, and leaves nothing in the cache", async () => {
    const { env } = fakeMachine({ "redis-server": version("6.0.16"), "apt-get": OFFLINE });

    const { message } = await findRedisServer({ env }).catch((error) => error);

    expect(message.split("\n")).toEqual([
      "found no Redis 7 or newer to run.",
      `  ${env.PATH}/redis-server is version 6.0.16`,
      "  fetching one with apt-get failed: E: no network",
      "Install one with `sudo apt-get install redis-server`, or set LADDERS_REDIS_URL to a Redis that is running.",
    ]);
    expect(readdirSync(join(env.XDG_CACHE_HOME, "ladders/redis"))).toEqual([]);
  });
});
