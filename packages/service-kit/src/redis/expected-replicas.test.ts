import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { ExpectedReplicas } from "./expected-replicas.js";

/** A primary's report, with each replica's acknowledged offset. */
const report = (offsets, ids = { master_replid: "first" }) => ({
  ...ids,
  ...Object.fromEntries(
    offsets.map((offset, index) => [`slave${index}`, `state=online,offset=${offset},lag=0`]),
  ),
});

function withTwoConfirmed() {
  const expected = new ExpectedReplicas();
  expected.settle(2, 2, report([70, 70]));
  return expected;
}

beforeEach(() => vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => vi.useRealTimers());

it("a replica that is online and silent is expected for as long as it is online", () => {
  const expected = withTwoConfirmed();
  expect(expected.settle(2, 1, report([90, 70]))).toBe(2);

  vi.advanceTimersByTime(50_000);

  expect(expected.next()).toBe(2);
});

it("a replica that hangs up is expected for two more seconds", () => {
  const expected = withTwoConfirmed();
  expect(expected.settle(2, 1, report([90]))).toBe(2);

  vi.advanceTimersByTime(2000);
  expect(expected.next()).toBe(2);

  vi.advanceTimersByTime(1);
  expect(expected.next()).toBe(1);
  expect(expected.settle(1, 1, report([110]))).toBe(1);
});

it("a promoted replica starts afresh, and a primary that has only restarted doesn't", () => {
  const promoted = report([], { master_replid: "second", master_replid2: "first" });
  const restarted = report([], { master_replid: "second", master_replid2: "0000" });

  expect(withTwoConfirmed().settle(2, 0, promoted)).toBe(0);
  expect(withTwoConfirmed().settle(2, 0, restarted)).toBe(2);
});

it("a replica that is loading its copy is waited for once, and again when it has loaded", () => {
  const expected = withTwoConfirmed();

  expect(expected.settle(2, 2, report([90, 90, 0]))).toBe(3);
  expect(expected.settle(3, 2, report([110, 110, 0]))).toBe(2);
  expect(expected.settle(2, 2, report([130, 130, 0]))).toBe(2);
  expect(expected.settle(2, 2, report([150, 150, 130]))).toBe(3);
});
