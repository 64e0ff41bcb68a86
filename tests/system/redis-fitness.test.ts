// Which Redis the services serve on.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { playEagerly } from "@ladders/client";
import { describe, expect, it, onTestFinished } from "vitest";
import { luaScript } from "../../packages/service-kit/src/index.js";
import { needProgram, startStack, temporaryFolder } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { newNode, openConnection } from "../support/redis-connection.js";
import { startTestRedis } from "../support/test-redis.js";

const redisCli = needProgram("redis-cli");

const ACCEPTING = "LADDERS_REDIS_MAY_LOSE_DATA=on accepts the risk";

describe("a Redis that can lose data", () => {
  it.each([
    ["maxmemory-policy", "allkeys-lru", "noeviction"],
    ["maxmemory-policy", "volatile-lru", "noeviction"],
    ["appendonly", "no", "yes"],
    ["appendfsync", "everysec", "always"],
    ["no-appendfsync-on-rewrite", "yes", "no"],
  ])("by %s %s gets no write, unless the risk is accepted", async (name, wrong, right) => {
    const { server } = await newNode({ config: { [name]: wrong } });
    const careful = await openConnection(server);
    const daring = await openConnection(server, { LADDERS_REDIS_MAY_LOSE_DATA: "on" });

    expect(await careful.write()).toMatch(new RegExp(`^UNAVAILABLE: .*set ${name} ${right}.*${ACCEPTING}`));
    expect(await server.client.dbsize()).toBe(0);
    expect(careful.logText()).toContain(`set ${name} ${right}`);

    expect(await daring.write()).toBe("OK");
    expect(daring.logText()).toContain(`set ${name} ${right}`);
  });

  it("is known by INFO where CONFIG is blocked, and what stays unknown is only warned of", async () => {
    const { server } = await newNode({ config: { appendonly: "no", "maxmemory-policy": "allkeys-lru" } });
    await server.client.acl("SETUSER", "hosted", "on", ">secret", "~*", "+@all", "-config");
    const { write, logText } = await openConnection(server, {
      LADDERS_REDIS_URL: `redis://hosted:secret@127.0.0.1:${server.port}`,
    });
    expect(await write()).toMatch(/set maxmemory-policy noeviction.*set appendonly yes/);

    await server.client.config("SET", "appendonly", "yes", "maxmemory-policy", "noeviction");

    await expect.poll(write).toBe("OK");
    expect(logText()).toContain("won't say whether it syncs each write");
  });

  it("stops a cluster if it is any one of its primaries", async (context) => {
    const cluster = await startTestRedis({ cluster: true });
    context.onTestFinished(cluster.stop);
    await cluster.servers[2].client.config("SET", "appendfsync", "no");

    const { write } = await openConnection(cluster.servers[0], cluster.env);

    await expect.poll(write).toContain("set appendfsync always");
  });
});

it("a Redis that can't write to its disk is called that", async () => {
  const { server } = await newNode({ config: { save: "3600 1" } });
  const { redis, write } = await openConnection(server);
  const [, folder] = await server.client.config("GET", "dir");
  rmSync(folder, { recursive: true });
  await server.client.bgsave();

  await expect.poll(write).toContain("can't write to its disk, which may be full");
  await expect(redis.checkWritable("key")).rejects.toThrow("can't write to its disk");
  await expect(redis.evaluate(luaScript("redis.call('SET', KEYS[1], 1)"), ["key"], [])).rejects.toThrow(
    "can't write to its disk",
  );
});

it("one address is known to be sharded if it refuses keys of different slots, as a proxy does", async () => {
  const [single, sharded] = await Promise.all([newNode(), newNode({ cluster: true })]);
  await sharded.server.client.cluster("ADDSLOTSRANGE", 0, 16_383);

  for (const { server } of [single, sharded]) {
    const { redis, write } = await openConnection(server);
    await expect.poll(write).toBe("OK");
    expect(redis.isSharded).toBe(server === sharded.server);
  }
});

it("a campaign's crowd is seated and paid behind a sharding proxy", async () => {
  const { server } = await newNode({ cluster: true });
  await server.client.cluster("ADDSLOTSRANGE", 0, 16_383);
  const stack = await startStack({ env: { LADDERS_REDIS_URL: `redis://127.0.0.1:${server.port}` } });
  onTestFinished(() => stack.stop());
  const { campaignId } = await openCampaign(stack);

  const games = await Promise.all(
    Array.from({ length: 20 }, async () => {
      const player = await stack.newPlayer();
      return playEagerly(player, (await player.game.quickJoin({ campaignId })).game.id);
    }),
  );

  expect(games.filter(({ payouts }) => payouts.length === 0)).toEqual([]);
});

it.skipIf(!redisCli)(
  "the documented backup user can take a backup, which isn't taken for a replica",
  async () => {
    const { server } = await newNode();
    const { write } = await openConnection(server);
    await write();
    const page = readFileSync(new URL("../../docs/redis.md", import.meta.url), "utf8");
    await server.client.call(...page.match(/^ACL SETUSER backup .*/m)[0].split(" "));
    const file = join(temporaryFolder(), "backup.rdb");

    const url = `redis://backup:PASSWORD@127.0.0.1:${server.port}/1`;
    execFileSync(redisCli, ["-u", url, "--rdb", file], { stdio: "ignore" });

    expect(readFileSync(file, "latin1")).toContain("ladders:test");
    expect(await server.client.acl("LOG")).toEqual([]);
    expect(await write()).toBe("OK");
  },
);
