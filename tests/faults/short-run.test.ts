import { expect, it } from "vitest";
import { faultRun } from "./run/fault-run.js";
import { FAULTS } from "./run/faults.js";

// The faults that take longest, or that touch no stored state, are left to the long run and the system tests.
const LEFT_OUT = /outage|timeout|board|web$|SIGSTOP Redis/;

it("breaks no promise in a short run of faults", { timeout: 420_000 }, async () => {
  const { violations, counts } = await faultRun({
    seed: "short",
    redis: {},
    faults: FAULTS.filter(({ name }) => !LEFT_OUT.test(name)),
    pauseMs: 200,
    tables: 8,
    campaigns: 2,
    leastPaidGames: 30,
    leastHits: 15,
    limitMs: 180_000,
  });

  expect(violations).toEqual([]);
  expect(counts["paid games"]).toBeGreaterThanOrEqual(30);
});
