import { expect, it, onTestFinished, vi } from "vitest";
import { Feed } from "./feed.js";

it("a quiet stream gets an empty batch every 20 s, until it is closed", async () => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const sent = [];
  const stream = { send: (message) => sent.push(message.length) };
  const feed = new Feed({ stream, game: { sequence: 1 }, afterSequence: 1, maxBacklogBytes: 1024 });

  vi.advanceTimersByTime(59_999);
  feed.close();
  await feed.finished;
  vi.advanceTimersByTime(60_000);

  expect(sent).toEqual([0, 0]);
});
