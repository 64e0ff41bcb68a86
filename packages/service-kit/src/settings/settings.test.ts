import { describe, expect, it } from "vitest";
import { DIAL_SETTINGS, PAGE_SETTINGS, readRedisSettings, readSettings, TOKEN_SETTINGS } from "../index.js";

describe("settings", () => {
  const shape = { ...TOKEN_SETTINGS, ...PAGE_SETTINGS, ...DIAL_SETTINGS };

  it("take their defaults when unset or empty", () => {
    expect(
      readSettings(shape, { LADDERS_TOKEN_SECRET: "é".repeat(16), LADDERS_MAX_PAGE_SIZE: "" }),
    ).toMatchObject({
      LADDERS_MAX_PAGE_SIZE: 100,
      LADDERS_GAME_ADDRESS: "127.0.0.1:7402",
    });
  });

  it("are all named when bad, without their values", () => {
    const env = {
      LADDERS_TOKEN_SECRET: "hunter2",
      LADDERS_MAX_PAGE_SIZE: "1e2",
      LADDERS_GAME_ADDRESS: "game:70000",
    };

    expect(() => readSettings(shape, env)).toThrow(
      new RegExp(
        "^LADDERS_TOKEN_SECRET must be set to at least 32 bytes; `openssl rand -hex 32` makes one\n" +
          "LADDERS_MAX_PAGE_SIZE must be a whole number from 1 to 1000\n" +
          "LADDERS_GAME_ADDRESS must be host:port[^7]*$",
      ),
    );
  });
});

describe("a Redis URL", () => {
  it.each([
    ["redis://cache", { host: "cache", port: 6379, db: 0, tls: undefined }],
    [
      "rediss://app:p%40ss,word@[::1]:6380/2",
      { host: "::1", port: 6380, db: 2, username: "app", password: "p@ss,word", tls: {} },
    ],
    ["unix:///a%20folder/redis.sock", { path: "/a folder/redis.sock" }],
  ])("may be %s", (url, node) => {
    expect(readRedisSettings({ LADDERS_REDIS_URL: url }).nodes).toMatchObject([node]);
  });

  it.each([
    ["cache:6379", "must be redis://"],
    ["redis://cache/first", "must be redis://"],
    ["redis://one,redis://two", "set LADDERS_REDIS_CLUSTER=on"],
  ])("may not be %s", (url, message) => {
    expect(() => readRedisSettings({ LADDERS_REDIS_URL: url })).toThrow(message);
  });
});

describe("the Sentinels' addresses", () => {
  it("may lack a port, or be IPv6", () => {
    expect(readRedisSettings({ LADDERS_REDIS_SENTINELS: "one, [::1]:5000" }).sentinel).toMatchObject({
      name: "mymaster",
      sentinels: [
        { host: "one", port: 26_379 },
        { host: "::1", port: 5000 },
      ],
    });
  });

  it.each(["one:70000", "one:0", "redis://one:26379", "one,"])("may not be %s", (LADDERS_REDIS_SENTINELS) => {
    expect(() => readRedisSettings({ LADDERS_REDIS_SENTINELS })).toThrow("must be host:port");
  });
});
