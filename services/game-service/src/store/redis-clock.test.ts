import { describe, expect, it, vi } from "vitest";
import { useRedis } from "../testing/use-redis.js";
import { keys } from "./keys.js";

const openReplica = await useRedis();

describe("the heartbeat", () => {
  it("doesn't take a beat that was held up for a sign of life when it arrives", async () => {
    const { clock, redis } = await openReplica();
    const { now } = await clock.beat();
    await redis.client.hset(keys.heartbeat, "lastBeat", now - 4000);

    vi.spyOn(clock, "now").mockReturnValueOnce(now - 3750);
    await clock.beat();

    expect(Number(await redis.client.hget(keys.heartbeat, "lastBeat"))).toBe(now - 3750);
  });
});
