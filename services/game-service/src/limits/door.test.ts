import { expect, it, vi } from "vitest";
import { Door } from "./door.js";

/** For each of so many newcomers at one moment, how long they are told to wait; 0 if they are let in. */
function waitsAt({ utilization, streams, newcomers = 1 }) {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  vi.spyOn(performance, "eventLoopUtilization").mockReturnValue({ utilization });
  const door = new Door(() => streams);
  now.mockReturnValue(1000);

  return Array.from({ length: newcomers }, () => {
    try {
      door.throwIfShut();
      return 0;
    } catch (error) {
      return Number(error.metadata.retry_after_ms);
    }
  });
}

it("is shut only while the replica is fully busy with many players", () => {
  expect(waitsAt({ utilization: 1, streams: 500 })).toEqual([0]);
  expect(waitsAt({ utilization: 0.5, streams: 5000 })).toEqual([0]);
  expect(waitsAt({ utilization: 1, streams: 5000 })).toEqual([1000]);
});

it("spreads the returns of a crowd, up to a longest wait", () => {
  const waits = waitsAt({ utilization: 1, streams: 5000, newcomers: 10_000 });

  expect([waits[100], waits[1000], waits.at(-1)]).toEqual([1000, 4000, 30_000]);
});
