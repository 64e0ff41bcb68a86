import { expect, it } from "vitest";
import { ReadPacer } from "./read-pacer.js";

it("a caller who has read too much waits, and nobody else does", async () => {
  const pacer = new ReadPacer(1);
  const served = [];
  const read = (holder, cost = 0) =>
    pacer.run(holder, { closed: false }, async (charge) => {
      charge(cost);
      served.push(holder);
    });
  await read("greedy", 1_000_000);

  void read("greedy");
  await Promise.all([read("modest"), read(undefined, 1_000_000), read(undefined)]);

  expect(served.toSorted()).toEqual(["greedy", "modest", undefined, undefined]);
});
