import { expect, it, onTestFinished, vi } from "vitest";
import { EventStream } from "./event-stream.js";

it("a quiet stream gets an empty batch every 20 s, until it is closed", async () => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const sent = [];
  const stream = { send: (message) => sent.push(message.length) };
  const events = new EventStream(stream, 1024);

  vi.advanceTimersByTime(59_999);
  events.end();
  await events.finished;
  vi.advanceTimersByTime(60_000);

  expect(sent).toEqual([0, 0]);
});
