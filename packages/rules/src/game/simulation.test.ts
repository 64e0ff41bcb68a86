import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEvent, hasEnded, moveRules } from "../index.js";
import { Referee } from "./testing/referee.js";
import { TestGame, TIMEOUT } from "./testing/test-game.js";

const RUNS = { seed: 20_261_225, numRuns: 1500 };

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

const houseStep = fc.oneof(
  weighted(20, step),
  weighted(
    1,
    fc.option(playerId, { nil: undefined }).map((id) => ({ command: { type: "addBot", playerId: id } })),
  ),
  weighted(
    6,
    fc.constantFrom(699, 700).map((waitMs) => ({ waitMs, command: { type: "tick" } })),
  ),
);

const rules = fc.record({
  overshoot: fc.constantFrom("bounce", "win", undefined),
  diceCount: fc.constantFrom(1, 1, 2),
  // With few faces, three in a row are common.
  diceFaces: fc.constantFrom(3, 6),
  entryRolls: fc.constantFrom([], [], [2, 3]),
  again: fc.constantFrom(
    {},
    ...[undefined, "backToStart", "cancelMove", "endMove"].map((thirdInARow) => ({
      rollAgain: true,
      thirdInARow,
    })),
  ),
});

const seating = fc.oneof(
  weighted(2, fc.constant({ mode: "lockstep" })),
  weighted(1, fc.constant({ mode: "lockstep", quick: true, campaignId: "spring", botsAfterMs: 1400 })),
  weighted(
    5,
    fc.record({
      mode: fc.constant("turnBased"),
      tableRules: fc.record({ bump: fc.boolean(), playForPlaces: fc.boolean() }),
    }),
  ),
);

const houseScenario = fc
  .record({
    size: fc.constantFrom(12, 30),
    autoStartPlayers: fc.constantFrom(0, 3, 5),
    rules: rules.map(({ again, ...others }) => moveRules({ ...again, ...others })),
    steps: fc.array(houseStep, { minLength: 60, maxLength: 200, size: "max" }),
    seating,
  })
  .map(({ seating, ...others }) => ({ ...others, ...seating }));

/** Plays a scenario under the referee, and then lets the clock run out. `tamper` stands in for a bug. */
function simulate({ size, steps, ...setup }, tamper = (observation) => observation) {
  const table = new TestGame({
    ...setup,
    scripts: [],
    board: { size, startCell: 0, snakes: [{ head: 5, tail: 1 }], ladders: [] },
  });
  const referee = new Referee(table.game.setup);

  // Bots who play on for places make one move a tick.
  function* stepsThenSilence() {
    yield* steps;
    for (let ticks = 0; ticks < 5000 && !hasEnded(table.game); ticks++)
      yield { waitMs: 15 * TIMEOUT, command: { type: "tick" } };
  }

  for (const { command, waitMs = 0, isOutage } of stepsThenSilence()) {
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

  it("do no worse with house rules and bots, and every piece goes where the referee says", () => {
    const seen = new Set();

    fc.assert(
      fc.property(houseScenario, (given) => {
        const { game, events } = simulate(given);
        expect(hasEnded(game)).toBe(true);
        expect(events.reduce(applyEvent, undefined)).toEqual(game);

        for (const { fact } of events) {
          if (fact.move?.throws.length > 2)
            seen.add(`three throws, ${given.rules.thirdInARow ?? "no limit"}`);
          if (fact.bumps?.some(({ throwIndex }) => throwIndex > 0)) seen.add("bump by a later throw");
          if (fact.player?.bot) seen.add(given.botsAfterMs ? "bot for a lone player" : "bot");
        }
        if (game.places?.length > 2) seen.add("third place");
        if (game.seats.some(({ bot, state }) => bot && state === "won")) seen.add("bot wins");
      }),
      RUNS,
    );

    expect([...seen].sort()).toEqual([
      "bot",
      "bot for a lone player",
      "bot wins",
      "bump by a later throw",
      "third place",
      ...["backToStart", "cancelMove", "endMove", "no limit"].map((rule) => `three throws, ${rule}`),
    ]);
  });

  const changeMoves = (change) => (seen) => ({
    ...seen,
    events: seen.events.map((event) =>
      event.fact.move ? { ...event, fact: { ...event.fact, ...change(event.fact.move) } } : event,
    ),
  });
  const twice = (events, type) =>
    events.flatMap((event) => (event.fact.type === type ? [event, event] : [event]));

  const samples = fc.sample(fc.oneof(scenario, houseScenario), { ...RUNS, numRuns: 100 });

  it.each([
    ["barrier breach", (seen) => ({ ...seen, events: twice(seen.events, "moved") })],
    ["unfair eviction", (seen) => ({ ...seen, events: twice(seen.events, "playerEvicted") })],
    [
      "stuck",
      (seen) => ({ ...seen, events: seen.events.filter(({ fact }) => fact.type !== "gameFinished") }),
    ],
    ["a piece astray", changeMoves((move) => ({ move: { ...move, toCell: move.toCell + 1 } }))],
    ["a throw too few", changeMoves((move) => ({ move: { ...move, throws: move.throws.slice(0, 1) } }))],
    ["a throw too many", changeMoves((move) => ({ move: { ...move, throws: [...move.throws, move] } }))],
    ["the wrong bumps", changeMoves(() => ({ bumps: [] }))],
    ["the wrong places", (seen) => ({ ...seen, game: { ...seen.game, places: [] } })],
    ["a hasty bot", (seen) => ({ ...seen, command: { type: "tick" } })],
    ["a bot dawdles", (seen) => ({ ...seen, events: seen.command.type === "tick" ? [] : seen.events })],
  ])("are watched by a referee who can call %s", (complaint, tamper) => {
    const complaints = samples.map((given) => {
      try {
        return simulate(given, tamper) && "";
      } catch (error) {
        return error.message;
      }
    });

    expect(complaints.join("\n")).toContain(complaint);
  });
});
