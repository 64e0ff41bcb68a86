import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPrivateRedis } from "@ladders/private-redis";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { createLogger, luaScript, RedisConnection, readRedisSettings, ScriptBatch } from "../index.js";

const folder = mkdtempSync(join(tmpdir(), "ladders-kit-"));
const server = await startPrivateRedis({ folder });
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

async function open(url = server.url) {
  const redis = new RedisConnection(
    readRedisSettings({ LADDERS_REDIS_URL: url }),
    createLogger("test", "silent"),
  );
  onTestFinished(() => redis.close());
  await redis.firstAttempt();
  return redis;
}

describe("a failure of Redis", () => {
  it("is called unreachable only if it is", async () => {
    const redis = await open(`unix://${folder}/nothing.sock`);

    await expect(redis.run((client) => client.ping())).rejects.toMatchObject({
      reason: "UNAVAILABLE",
      message: "Redis can't be reached; retry",
    });
  });

  it.each([
    ["a command", (redis) => redis.run((client) => client.set("key", "value"))],
    ["a transaction", (redis) => redis.run((client) => client.multi().set("key", "value").exec())],
    ["a script", (redis) => redis.evaluate(luaScript("redis.call('SET', KEYS[1], 1)"), ["key"], [])],
    [
      "a batch",
      (redis) =>
        new ScriptBatch(redis, luaScript("return redis.call('SET', KEYS[1], 1)")).evaluate(["key"], []),
    ],
  ])("names a refusal that may pass, in %s", async (_, write) => {
    const redis = await open();
    await redis.client.config("SET", "maxmemory", 1);
    onTestFinished(() => redis.client.config("SET", "maxmemory", 0));

    await expect(write(redis)).rejects.toMatchObject({
      reason: "UNAVAILABLE",
      message: "Redis refused a command with OOM; retry",
      metadata: { redis_error: "OOM" },
    });
  });

  it("is INTERNAL for damaged data or a broken script, which no retry mends", async () => {
    const redis = await open();
    await redis.client.set("text", "value");

    await expect(redis.run((client) => client.llen("text"))).rejects.toMatchObject({ reason: "INTERNAL" });
    const broken = luaScript("return 1 + {}");
    for (const run of [
      () => redis.evaluate(broken, [], []),
      () => new ScriptBatch(redis, broken).evaluate([], []),
    ])
      await expect(run()).rejects.toMatchObject({ reason: "INTERNAL" });
  });
});

it("each call of a batch gets its own keys and arguments, byte for byte, and fails by itself", async () => {
  const script = luaScript(
    `if ARGV[1] == "fail" then return redis.call("NOTHING") end return { KEYS, ARGV }`,
  );
  const batch = new ScriptBatch(await open(), script);
  const args = ["", "Zoë 李", 1_767_225_600_000, Buffer.from([0, 255, 13, 10]), "x".repeat(70_000)];

  const replies = await Promise.allSettled([
    batch.evaluate(["a", "b"], args),
    batch.evaluate(["c"], ["fail"]),
    batch.evaluate([], []),
    batch.evaluate(["d"], ["last"]),
  ]);

  const bytes = (items) => items.map((item) => (Buffer.isBuffer(item) ? item : Buffer.from(String(item))));
  expect(replies.map(({ value, reason }) => value ?? reason.reason)).toEqual([
    [bytes(["a", "b"]), bytes(args)],
    "INTERNAL",
    [[], []],
    [bytes(["d"]), bytes(["last"])],
  ]);
});
