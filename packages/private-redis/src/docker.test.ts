import { join } from "node:path";
import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished } from "vitest";
import { findRedisServer } from "./find-redis-server.js";
import { startPrivateRedis } from "./private-redis.js";
import { fakeMachine } from "./testing/fake-machine.js";

// Not an engine: a script that runs a real Redis with the container's arguments, mount and published port.
const dockerRunning = (redisServer) => `
  if [ "$1" = info ]; then echo "[name=seccomp,profile=builtin]"; exit; fi
  while [ "$1" != redis:8-alpine ]; do
    case "$1" in
      --mount) folder=$(echo "$2" | cut -d '"' -f 2 | cut -d = -f 2) ;;
      --publish) port=$(echo "$2" | cut -d : -f 2) ;;
    esac
    shift
  done
  config=$(basename "$2")
  shift 4
  exec "${redisServer}" "$folder/$config" "$@" --dir "$folder" --bind 127.0.0.1 --port "$port"`;

async function get(url, name) {
  const client = new Redis(url, { retryStrategy: () => null });
  const refused = new Promise((_, reject) => client.on("error", reject));
  return Promise.race([client.config("GET", name), refused]).finally(() => client.disconnect());
}

describe("with no Redis to be had but Docker's", () => {
  it("runs a durable one behind a password", async () => {
    const { folder, env } = fakeMachine({ docker: dockerRunning(await findRedisServer()) });

    const redis = await startPrivateRedis({ folder: join(folder, "my data"), env });
    onTestFinished(redis.stop);

    expect(Object.values(await get(redis.url, "appendfsync"))).toContain("always");
    await expect(get(redis.url.replace(/:\w+@/, ""), "appendfsync")).rejects.toThrow(/NOAUTH/);
  });

  it("asks for Redis to be installed when the engine isn't running", async () => {
    const { folder, env } = fakeMachine({ docker: "echo []; exit 1", brew: "" });

    await expect(startPrivateRedis({ folder, env })).rejects.toThrow("`brew install redis`");
  });
});
