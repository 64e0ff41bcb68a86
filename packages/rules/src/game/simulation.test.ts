import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEvent, hasEnded } from "../index.js";
import { Referee } from "./testing/referee.js";
import { TestGame, TIMEOUT } from "./testing/test-game.js";

const RUNS = { seed: 20_261_225, numRuns: 3000 };

const playerId = fc.constantFrom(..."ABCDEF");
const weighted = (weight, arbitrary) => ({ weight, arbitrary });

const step = fc.oneof(
  weighted(
    12,
    playerId.map((id) => ({ command: { type: "join", player: { playerId: id, name: id, clientSeed: "" } } })),
  ),
  weighted(6, fc.constant({ command: { type: "start" } })),
  weighted(
    60,
    playerId.map((id) => ({ command: { type: "roll", playerId: id, moveNumber: 0 } })),
  ),
  weighted(
    4,
    fc.record({ playerId, moveNumber: fc.nat(4) }).map((roll) => ({ command: { type: "roll", ...roll } })),
  ),
  weighted(
    3,
    playerId.map((id) => ({ command: { type: "leave", playerId: id } })),
  ),
  weighted(
    6,
    fc.constantFrom(1, 5000, TIMEOUT / 2, TIMEOUT).map((waitMs) => ({ waitMs, command: { type: "tick" } })),
  ),
  weighted(2, fc.constant({ waitMs: TIMEOUT / 2, command: undefined })),
  weighted(1, fc.constant({ waitMs: 2 * TIMEOUT, isOutage: true, command: undefined })),
);

const scenario = fc.record({
  mode: fc.constantFrom("lockstep", "lockstep", "lockstep", "turnBased"),
  size: fc.constantFrom(6, 12, 30),
  quick: fc.boolean(),
  autoStartPlayers: fc.constantFrom(0, 2, 5),
  steps: fc.array(step, { minLength: 40, maxLength: 150, size: "max" }),
});

/** Plays a scenario under the referee, and then lets the clock run out. `tamper` stands in for a bug. */
function simulate({ size, steps, ...setup }, tamper = (observation) => observation) {
  const table = new TestGame({
    ...setup,
    scripts: [],
    board: { size, startCell: 0, snakes: [{ head: 5, tail: 1 }], ladders: [] },
  });
  const referee = new Referee(table.game.setup);
  const silence = Array.from({ length: 6 }, () => ({ waitMs: 15 * TIMEOUT, command: { type: "tick" } }));

  for (const { command, waitMs = 0, isOutage } of [...steps, ...silence]) {
    table.now += waitMs;
    if (isOutage) table.outageEndedAt = table.now;
    if (!command) continue;

    const known = table.events.length;
    const outcome = table.send(command);
    const { game, now, outageEndedAt } = table;
    referee.observe(
      tamper({ command, outcome, events: table.events.slice(known), game, now, outageEndedAt }),
    );
  }
  return table;
}

describe("random joins, rolls, leaves, ticks and outages", () => {
  it("never breach the barrier, evict unfairly or leave a game stuck, and the log folds to the state", () => {
    const seen = new Set();

    fc.assert(
      fc.property(scenario, (given) => {
        const { game, events } = simulate(given);
        expect(hasEnded(game)).toBe(true);
        expect(events.reduce(applyEvent, undefined)).toEqual(game);

        for (const { fact, seatUpdates } of events)
          for (const kind of [fact.type, ...seatUpdates.map(({ state }) => state)]) seen.add(kind);
        if (game.winnerIds.length > 1) seen.add("tie");
      }),
      RUNS,
    );

    expect([...seen]).toEqual(
      expect.arrayContaining(["frozen", "evicted", "left", "tie", "deadlinesExtended", "gameAbandoned"]),
    );
  });

  const twice = (events, type) =>
    events.flatMap((event) => (event.fact.type === type ? [event, event] : [event]));

  it.each([
    ["barrier breach", (seen) => ({ ...seen, events: twice(seen.events, "moved") })],
    ["unfair eviction", (seen) => ({ ...seen, events: twice(seen.events, "playerEvicted") })],
    [
      "stuck",
      (seen) => ({ ...seen, events: seen.events.filter(({ fact }) => fact.type !== "gameFinished") }),
    ],
  ])("are watched by a referee who can call %s", (complaint, tamper) => {
    const complaints = fc.sample(scenario, { ...RUNS, numRuns: 200 }).map((given) => {
      try {
        return simulate(given, tamper) && "";
      } catch (error) {
        return error.message;
      }
    });

    expect(complaints.join("\n")).toContain(complaint);
  });
});
