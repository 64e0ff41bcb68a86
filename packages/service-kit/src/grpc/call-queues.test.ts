import { expect, it, onTestFinished, vi } from "vitest";
import { CallQueues, overloaded } from "./call-queues.js";

const OPEN = { closed: false };
const outcomeOf = (promise) =>
  promise.then(
    () => "OK",
    ({ reason }) => reason,
  );

/** A queue with room for three calls, the first of which is running until it is let go. */
function blockedQueue() {
  const queues = new CallQueues({
    concurrency: 1,
    maxCalls: 3,
    maxWaitMs: 1000,
    refusal: () => overloaded("full"),
  });
  const running = {};
  const first = new Promise((started) => {
    queues.run(
      "a",
      OPEN,
      () => new Promise((resolve) => started(Object.assign(running, { finish: resolve }))),
    );
  });
  return first.then(({ finish }) => ({ queues, finish }));
}

it("refuses a call at once when the queues are full, and holds up no other key", async () => {
  const { queues, finish } = await blockedQueue();
  expect(await queues.run("b", OPEN, async () => "done")).toBe("done");

  const waiting = [1, 2].map(() => outcomeOf(queues.run("a", OPEN, async () => {})));
  expect(await outcomeOf(queues.run("b", OPEN, async () => {}))).toBe("UNAVAILABLE");
  finish();

  expect(await Promise.all(waiting)).toEqual(["OK", "OK"]);
});

it("does no work for a caller who has gone, or has waited too long", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(vi.useRealTimers);
  const { queues, finish } = await blockedQueue();
  const work = vi.fn();

  const late = outcomeOf(queues.run("a", OPEN, work));
  vi.advanceTimersByTime(1001);
  const gone = outcomeOf(queues.run("a", { closed: true }, work));
  finish();

  expect([await late, await gone, work.mock.calls]).toEqual(["UNAVAILABLE", "UNAVAILABLE", []]);
});

it.each([
  { machine: "fast", callMs: 1, least: 100, most: 100 },
  { machine: "slow", callMs: 50, least: 15, most: 60 },
])(
  "runs no more calls at once than a $machine machine ends in 3 s, and not far fewer",
  async ({ callMs, least, most }) => {
    vi.useFakeTimers();
    onTestFinished(vi.useRealTimers);
    const queues = new CallQueues({ concurrency: 100, maxCalls: 400, refusal: () => overloaded("full") });
    let running = 0;
    let peak = 0;

    // The calls share one processor, so each lasts as long as all that are running.
    async function work() {
      peak = Math.max(peak, ++running);
      await new Promise((resolve) => setTimeout(resolve, running * callMs));
      running--;
    }
    const calls = Array.from({ length: 400 }, () => queues.run("a", OPEN, work));
    await vi.runAllTimersAsync();
    await Promise.all(calls);

    expect(peak).toBeGreaterThanOrEqual(least);
    expect(peak).toBeLessThanOrEqual(most);
  },
);
