import { describe, expect, it, vi } from "vitest";
import { keys } from "./keys.js";
import { useRedis } from "./testing/use-redis.js";

const openReplica = await useRedis();

describe("the heartbeat", () => {
  it("doesn't take a beat that was held up for a sign of life when it arrives", async () => {
    const { time, redis } = await openReplica();
    const { now } = await time.beat();
    await redis.client.hset(keys.heartbeat, "lastBeat", now - 4000);

    vi.spyOn(time, "now").mockReturnValueOnce(now - 3750);
    await time.beat();

    expect(Number(await redis.client.hget(keys.heartbeat, "lastBeat"))).toBe(now - 3750);
  });
});
