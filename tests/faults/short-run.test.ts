import { expect, it } from "vitest";
import { faultRun } from "./run/fault-run.js";
import { FAULTS } from "./run/faults.js";

// The faults that take longest, or that touch no stored state, are left to the long run and the system tests.
const LEFT_OUT = /outage|timeout|board|web$|SIGSTOP Redis|after a hold|full table/;

it("breaks no promise in a short run of faults", { timeout: 540_000 }, async () => {
  const { violations, counts } = await faultRun({
    seed: "short",
    redis: {},
    faults: FAULTS.filter(({ name }) => !LEFT_OUT.test(name)),
    pauseMs: 200,
    tables: 4,
    duels: 4,
    campaigns: 2,
    soloPlayers: 3,
    leastPaidGames: 30,
    leastHits: 15,
    limitMs: 300_000,
  });

  expect(violations).toEqual([]);
  expect(counts["table games paid"]).toBeGreaterThanOrEqual(30);
});
