// What the services' connection waits for with the default settings, as replicas come and go.
import { describe, expect, it } from "vitest";
import { newNode, openConnection } from "../support/redis-connection.js";

const NO_ANSWER = "UNAVAILABLE: 0 of Redis's replicas answered, and 1 should have; retry";

async function newReplicaOf(primary) {
  const replica = await newNode({ config: { replicaof: ["127.0.0.1", primary.server.port] } });
  await expect.poll(() => replica.server.info("master_link_status")).toBe("up");
  return replica;
}

async function countCalls({ server }, command): Promise<number> {
  const statistics = await server.client.info("commandstats");
  return Number(new RegExp(`cmdstat_${command}:calls=(\\d+)`).exec(statistics)?.[1] ?? 0);
}

describe("by default a write", () => {
  it("costs no wait until a replica joins, and from then on is held back for it", async () => {
    const primary = await newNode();
    const { write } = await openConnection(primary.server);
    for (let count = 0; count < 50; count++) expect(await write()).toBe("OK");
    expect(await countCalls(primary, "wait")).toBe(0);
    expect(await countCalls(primary, "info")).toBeLessThan(25);

    const replica = await newReplicaOf(primary);
    await expect.poll(() => write().then(() => countCalls(primary, "wait"))).toBeGreaterThan(0);
    replica.server.signal("SIGSTOP");
    expect(await write()).toBe(NO_ANSWER);

    replica.server.signal("SIGCONT");
    await expect.poll(write).toBe("OK");
  });

  it("isn't confirmed just after a replica has left, which may be the new primary, but is soon afterwards", async () => {
    const primary = await newNode();
    const replica = await newReplicaOf(primary);
    const { write } = await openConnection(primary.server);
    expect(await write()).toBe("OK");

    await replica.server.client.replicaof("NO", "ONE");

    expect(await write()).toBe(NO_ANSWER);
    await expect.poll(write).toBe("OK");

    await replica.server.client.replicaof("127.0.0.1", primary.server.port);
    await expect.poll(() => primary.server.info("slave0")).toMatch(/state=online,offset=[1-9]/);
    replica.server.signal("SIGSTOP");
    expect(await write()).toBe(NO_ANSWER);
  });

  it("is confirmed by a new primary that has no replica, if that syncs its own file", async () => {
    const primary = await newNode({ proxied: true, config: { appendonly: "no" } });
    const replica = await newReplicaOf(primary);
    const { write } = await openConnection(primary.proxy);
    expect(await write()).toBe("OK");

    await primary.server.kill();
    await replica.server.client.replicaof("NO", "ONE");
    primary.proxy.redirect(replica.server.port);

    await expect.poll(write).toBe("OK");
  });

  it("is refused by a Redis that has a replica and no WAIT, which says what to do", async () => {
    const primary = await newNode({ config: { "rename-command": ["WAIT", ""] } });
    await newReplicaOf(primary);
    const careful = await openConnection(primary.server);
    const daring = await openConnection(primary.server, { LADDERS_REDIS_MIN_REPLICAS: "0" });

    expect(await careful.write()).toMatch(/^UNAVAILABLE: Redis refuses WAIT.*LADDERS_REDIS_MIN_REPLICAS=0/);
    expect(await primary.server.client.exists("ladders:test")).toBe(0);
    expect(await daring.write()).toBe("OK");
  });
});
