import { describe, expect, it, vi } from "vitest";
import { keys } from "./keys.js";
import { timerId } from "./scheduler.js";
import { joinAs, START } from "./testing/replica.js";
import { useRedis } from "./testing/use-redis.js";

const newReplica = await useRedis();

async function emptyReplica() {
  const replica = await newReplica();
  await replica.redis.client.flushall();
  return replica;
}

const overdue = (kind, subjectId) => ({ kind, subjectId, since: 1, dueAt: Date.now() - 60_000 });

describe("the sweep", () => {
  it.each(["lobby", "expiry"])("has BullMQ fire a %s timer that has no job", async (kind) => {
    const { scheduler, redis } = await emptyReplica();
    const activeJobs = [];
    await scheduler.add([overdue(kind, "lost")]);

    scheduler.start(async () => {
      const [list] = await redis.client.keys("ladders:{*}:*:active");
      activeJobs.push(...(await redis.client.lrange(list, 0, -1)));
    });

    await expect.poll(() => scheduler.count(kind)).toBe(0);
    expect(activeJobs).toEqual([`${kind}.lost.1`]);
  });

  it("brings forward a job that a replica with a wrong time has delayed for too long", async () => {
    const { scheduler, redis } = await emptyReplica();
    const timer = overdue("lobby", "late");
    await scheduler.add([timer]);
    scheduler.arm({ ...timer, dueAt: Date.now() + 3_600_000 });
    await expect.poll(() => redis.client.zcard("ladders:{timers}:timers:delayed")).toBe(1);

    scheduler.start(async () => undefined);

    await expect.poll(() => scheduler.count("lobby")).toBe(0);
  });

  it("isn't held up by a backlog of another kind, and queues only a part of that", async () => {
    const { scheduler, redis } = await emptyReplica();
    await scheduler.add(Array.from({ length: 5000 }, (_, index) => overdue("expiry", `old-${index}`)));
    const waiting = () => redis.client.llen("ladders:{expiries}:expiries:wait");
    const gate = {};
    const blocked = new Promise((open) => Object.assign(gate, { open }));
    scheduler.start(async ({ kind }) => (kind === "expiry" ? blocked : undefined));
    await expect.poll(waiting).toBeGreaterThan(1900);

    await scheduler.add([overdue("settlement", "owed")]);

    await expect.poll(() => scheduler.count("settlement")).toBe(0);
    expect(await waiting()).toBeLessThan(4000);
    gate.open();
  });

  it("logs why it failed, and goes on with the other kinds", async () => {
    const { scheduler, redis, log } = await emptyReplica();
    const logError = vi.spyOn(log, "error");
    await redis.client.set(keys.timers("lobby"), "not a sorted set");
    await scheduler.add([overdue("settlement", "owed")]);

    scheduler.start(async () => undefined);

    await expect.poll(() => scheduler.count("settlement")).toBe(0);
    await expect.poll(() => logError.mock.calls.map(([, message]) => message)).toEqual(["the sweep failed"]);
    expect(logError.mock.calls[0][0].err.cause.message).toContain("WRONGTYPE");
  });
});

it("a timer whose work fails is logged, and fires again", async () => {
  const { scheduler, log, time } = await emptyReplica();
  const logError = vi.spyOn(log, "error");
  const fire = vi.fn().mockRejectedValueOnce(new Error("a bug")).mockResolvedValue(undefined);
  const timer = { kind: "lobby", subjectId: "failing", since: time.now(), dueAt: time.now() };
  await scheduler.add([timer]);
  scheduler.arm(timer);

  scheduler.start(fire);

  await expect.poll(() => scheduler.count("lobby")).toBe(0);
  expect(fire).toHaveBeenCalledTimes(2);
  expect(logError.mock.calls[0][0].timer).toBe(timerId(timer));
});

it("the timer of a running game in which nobody has a clock waits rather than spins", async () => {
  const { create, play, timers, time } = await emptyReplica();
  const gameId = await create({ turnTimeoutMs: undefined });
  const { game } = await play(gameId, joinAs("ann"), joinAs("ben"), START);

  const nextAt = await timers.fire(timers.of(game)[0]);

  expect(nextAt).toBeGreaterThan(time.now() + 60_000);
});
