import fc from "fast-check";
import { expect, test } from "vitest";
import { appendUnindexed, startPrizes, useRedis } from "../testing/service.js";

const redis = useRedis();

const RUNS = { seed: 11, numRuns: 40 };
const posting = { kind: "CORRECTION", playerId: "ada", cents: 1 };
const time = fc.nat(12);
const bound = fc.option(time, { nil: undefined });
const dateOf = (ms) => (ms === undefined ? undefined : new Date(ms));

async function startReading() {
  const { operator } = await startPrizes(redis);

  return {
    async store(times) {
      await redis.client.flushall();
      await appendUnindexed(
        redis,
        times.map((time) => ({ time, posting })),
      );
    },
    async read(start, end, afterSequence = 0) {
      const range = { startTime: dateOf(start), endTime: dateOf(end) };
      const { entries } = await operator.listLedgerEntries({ ...range, afterSequence, pageSize: 100 });
      return entries.map(({ sequence }) => sequence);
    },
  };
}

test("a range has the entries from its start and before its end", async () => {
  const { store, read } = await startReading();

  const property = fc.asyncProperty(
    fc.array(time, { maxLength: 40, size: "max" }),
    bound,
    bound,
    fc.nat(10),
    async (times, start, end, after) => {
      fc.pre(!(end < start));
      times.sort((a, b) => a - b);
      await store(times);

      const isInRange = (time) => time >= (start ?? 0) && time < (end ?? Number.POSITIVE_INFINITY);
      const sequences = times.flatMap((time, index) => (index >= after && isInRange(time) ? index + 1 : []));
      expect(await read(start, end, after)).toEqual(sequences);
    },
  );
  await fc.assert(property, RUNS);
});

test("ranges that meet have every entry once, even if the time was set back", async () => {
  const { store, read } = await startReading();

  const property = fc.asyncProperty(fc.array(time, { maxLength: 40, size: "max" }), async (times) => {
    await store(times);

    const parts = await Promise.all([read(undefined, 4), read(4, 8), read(8, undefined)]);
    expect(parts.flat()).toEqual(times.map((_, index) => index + 1));
  });
  await fc.assert(property, RUNS);
});

test("a range that ends before it starts is refused", async () => {
  const { read } = await startReading();

  await expect(read(2, 1)).rejects.toThrow("INVALID_REQUEST: end_time must not be before start_time");
});
