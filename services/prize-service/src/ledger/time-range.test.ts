import fc from "fast-check";
import { expect, test } from "vitest";
import { CORRECTION, startPrizes, useRedis } from "../testing/service.js";

const redis = useRedis();

const RUNS = { seed: 11, numRuns: 25 };
const posting = { kind: CORRECTION, playerId: "ada", cents: 1 };
const time = fc.nat(12);
const bound = fc.option(time, { nil: undefined });
const dateOf = (ms) => (ms === undefined ? undefined : new Date(ms));

async function startReading() {
  const { operator } = await startPrizes(redis);

  return {
    async store(times) {
      await redis.client.flushall();
      const entries = times.map((time, index) => ({
        ...posting,
        time: new Date(time),
        requestId: `r${index}`,
      }));
      await operator.restoreEntries({ entries });
    },
    async read(start, end, afterSequence = 0) {
      const range = { startTime: dateOf(start), endTime: dateOf(end) };
      const { entries } = await operator.listLedgerEntries({ ...range, afterSequence, pageSize: 100 });
      return entries.map(({ sequence }) => sequence);
    },
  };
}

test("a range has the entries from its start and before its end, even where the time goes back", async () => {
  const { store, read } = await startReading();

  const property = fc.asyncProperty(
    fc.array(time, { maxLength: 40, size: "max" }),
    bound,
    bound,
    fc.nat(10),
    fc.boolean(),
    async (times, start, end, after, isInOrder) => {
      fc.pre(!(end < start));
      if (isInOrder) times.sort((a, b) => a - b);
      await store(times);

      const isInRange = (time) => time >= (start ?? 0) && time < (end ?? Number.POSITIVE_INFINITY);
      const sequences = times.flatMap((time, index) => (index >= after && isInRange(time) ? index + 1 : []));
      expect(await read(start, end, after)).toEqual(sequences);
    },
  );
  await fc.assert(property, RUNS);
});

test("a range that ends before it starts is refused", async () => {
  const { read } = await startReading();

  await expect(read(2, 1)).rejects.toThrow("INVALID_REQUEST: end_time must not be before start_time");
});
