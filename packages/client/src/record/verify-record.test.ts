import { moveRules } from "@ladders/rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatRecord, parseRecord, RecordError } from "./game-record.js";
import { HOUSE_RECORD, SAMPLE_RECORD, table } from "./testing/records.js";
import { verifyRecord } from "./verify-record.js";

const verify = (text) => verifyRecord(parseRecord(text));

/** Hands `change` the sample's JSON and its events by sequence. */
function faultAfter(change, record = SAMPLE_RECORD) {
  const json = JSON.parse(record);
  change(json, [undefined, ...json.events]);
  return verify(JSON.stringify(json)).fault;
}

function renumber({ events }) {
  for (const [index, event] of events.entries()) event.sequence = index + 1;
}

test("a record of version 1 verifies", () => {
  expect(verify(SAMPLE_RECORD)).toEqual({ valid: true, fairMoves: 18, scriptedMoves: 0, caveats: [] });
});

test("one changed die is caught", () => {
  expect(
    faultAfter((_, event) => Object.assign(event[7].moved, { dice: [5], roll: 5, landedCell: 6, toCell: 6 })),
  ).toEqual({
    check: "dice",
    sequence: 7,
    message: "In Ben's move 2, dice[0] is 5, but the seed gives 6.",
  });
});

test("one changed cell is caught", () => {
  expect(faultAfter((_, event) => Object.assign(event[8].moved, { toCell: 15 }))).toEqual({
    check: "move",
    sequence: 8,
    message: "In Ada's move 2, toCell is 15, but the rules give 14.",
  });
});

test("two rounds in the wrong order are caught, even if the events are renumbered", () => {
  const swap = ({ events }) => events.splice(14, 0, ...events.splice(16, 2));

  expect(faultAfter(swap)).toEqual({
    check: "log",
    sequence: 15,
    message: "Event 17 stands where event 15 belongs.",
  });
  expect(
    faultAfter((json) => {
      swap(json);
      renumber(json);
    }),
  ).toMatchObject({ check: "barrier", sequence: 15, message: expect.stringContaining("Ada's move 5") });
});

test("a move ahead of the barrier is caught", () => {
  const fault = faultAfter((json) => {
    json.events.splice(15, 0, ...json.events.splice(16, 1));
    renumber(json);
  });

  expect(fault).toEqual({
    check: "barrier",
    sequence: 16,
    message:
      "The rules don't allow Ada's move 5 at this point (WAITING_FOR_PLAYERS: Ben has yet to play move 4).",
  });
});

test("one changed prize is caught, in the event or in the game", () => {
  expect(
    faultAfter((_, event) => Object.assign(event[26].prizesPaid.payouts[0], { bumperCents: 25_000 })),
  ).toEqual({
    check: "prizes",
    sequence: 26,
    message: "In the payment, payouts[0].bumperCents is 25000, but the rules give 10000.",
  });
  expect(faultAfter(({ game }) => Object.assign(game.payouts[0], { totalCents: 1 }))).toEqual({
    check: "prizes",
    sequence: 0,
    message: "The record's game.payouts[0].totalCents is 1, but its events give 11000.",
  });
});

test.for([
  ["another seed", "commitment", 0, ({ game }) => Object.assign(game, { diceSeed: "00".repeat(32) })],
  ["no seed", "commitment", 0, ({ game }) => Object.assign(game, { diceSeed: "" })],
  ["another client seed", "dice", 6, (_, event) => Object.assign(event[3].playerJoined, { clientSeed: "x" })],
  [
    "a longer shortest path",
    "board",
    0,
    (_, event) => Object.assign(event[1].gameCreated.game, { shortestMoves: 8 }),
  ],
  [
    "a cycle of jumps",
    "board",
    0,
    (_, event) => event[1].gameCreated.game.board.snakes.push({ head: 14, tail: 3 }),
  ],
  [
    "an eviction at the deadline",
    "clock",
    14,
    (_, event) => Object.assign(event[14], { time: "2026-12-01T00:02:10Z" }),
  ],
  [
    "a roll after the deadline",
    "clock",
    15,
    (_, event) => Object.assign(event[15], { time: "2026-12-02T00:00:00Z" }),
  ],
  ["time that runs backwards", "clock", 15, (_, event) => Object.assign(event[15], { time: event[1].time })],
  ["a second winner", "winners", 25, (_, event) => event[25].gameFinished.winnerIds.push("ada")],
  ["a payout to a loser", "prizes", 26, (_, event) => event[26].prizesPaid.payouts.push({ playerId: "ada" })],
  ["a second payment", "prizes", 27, ({ events }, event) => events.push({ ...event[26], sequence: 27 })],
  ["a missing end", "log", 0, ({ events }) => events.splice(24)],
  ["no events", "log", 0, ({ events }) => events.splice(0)],
])("%s is caught", ([, check, sequence, change]) => {
  expect(faultAfter(change)).toMatchObject({ check, sequence });
});

test("a record with house rules and a bot verifies", () => {
  expect(verify(HOUSE_RECORD)).toEqual({ valid: true, fairMoves: 25, scriptedMoves: 0, caveats: [] });
});

test.for([
  ["a changed second throw", "dice", 10, (_, event) => event[10].moved.throws[1].dice.fill(2)],
  ["a dropped throw", "move", 13, (_, event) => event[13].moved.throws.pop()],
  ["a third six that is played", "move", 21, (_, event) => Object.assign(event[21].moved, { toCell: 18 })],
  ["entering on a 2", "move", 7, (_, event) => Object.assign(event[7].moved, { landedCell: 2, toCell: 2 })],
  ["a dropped bump", "move", 10, (_, event) => event[10].moved.bumps.pop()],
  [
    "a made-up bump",
    "move",
    9,
    (_, event) => Object.assign(event[9].moved, { bumps: [{ playerId: "ben" }] }),
  ],
  ["swapped places", "winners", 0, ({ game }) => game.places.reverse()],
  ["second place as a winner", "winners", 31, (_, event) => event[31].gameFinished.winnerIds.push("ada")],
  ["a bot passed off as a person", "clock", 7, (_, event) => delete event[4].playerJoined.bot],
  [
    "a person passed off as a bot",
    "barrier",
    3,
    (_, event) => Object.assign(event[3].playerJoined, { bot: true }),
  ],
  [
    "a bot's chosen client seed",
    "barrier",
    4,
    (_, event) => Object.assign(event[4].playerJoined, { clientSeed: "x" }),
  ],
  ["a bot's changed die", "dice", 8, (_, event) => event[8].moved.dice.fill(4)],
  ["a bot that doesn't pause", "barrier", 8, (_, event) => Object.assign(event[8], { time: event[7].time })],
  ["a bot hidden in the summary", "log", 0, ({ game }) => delete game.seats[2].bot],
  [
    "table rules in lockstep",
    "log",
    0,
    (_, event) => Object.assign(event[1].gameCreated.game, { mode: "GAME_MODE_LOCKSTEP" }),
  ],
  [
    "prizes under house rules",
    "prizes",
    0,
    (_, event) => Object.assign(event[1].gameCreated.game, { prizeTable: {} }),
  ],
])("%s is caught", ([, check, sequence, change]) => {
  expect(faultAfter(change, HOUSE_RECORD)).toMatchObject({ check, sequence });
});

test("a bot that wins alone leaves nothing unpaid, and a prize for one that ties is caught", () => {
  function played(adasDice) {
    const game = table({ scripts: [adasDice, [3, 6, 6, 4]] });
    game.join("Ada");
    game.send({ type: "addBot" });
    game.send({ type: "start" });
    game.playOn();
    game.pay();
    return formatRecord(game.record());
  }
  const payBot = ({ events }) => {
    const { payouts } = events.at(-1).prizesPaid;
    payouts.push({ ...payouts[0], playerId: "house-bot:1" });
  };

  expect(verify(played([1, 1, 2, 1])).caveats.join()).not.toContain("paid");
  expect(verify(played([3, 6, 6, 4])).valid).toBe(true);
  expect(faultAfter(payBot, played([3, 6, 6, 4])).check).toBe("prizes");
});

test("a scripted move that stops short of its next throw is caught", () => {
  const game = table({ rules: moveRules({ rollAgain: true }), prizeTable: undefined, scripts: [[6, 1]] });
  for (const name of ["Ada", "Ben"]) game.join(name);
  game.send({ type: "start" });
  game.roll("ada");
  game.send({ type: "cancel", operatorId: "olga", reason: "Closing time" });

  expect(faultAfter((_, event) => event[5].moved.throws.pop(), formatRecord(game.record()))).toEqual({
    check: "move",
    sequence: 5,
    message: "The move ends with throw 1, which earns another.",
  });
});

const RECORDS = [SAMPLE_RECORD, HOUSE_RECORD];

test.for(RECORDS)("no number in a record can be changed unnoticed (%#)", (record) => {
  const unnoticed = [...record.matchAll(/(?<=[:,[])\d+(?=[,\]}])/g)].filter(({ 0: digits, index }) => {
    const text = record.slice(0, index) + (Number(digits) + 1) + record.slice(index + digits.length);
    return verify(text).valid;
  });

  expect(unnoticed).toEqual([]);
});

test.for(RECORDS)("any value in any place gives a verdict or a RecordError (%#)", (record) => {
  const places = [...record.matchAll(/(?<=":)("[^"]*"|\d+|true|\[\d*\])/g)];
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(1e300, -1, 0.5, "", [null], {}));

  fc.assert(
    fc.property(fc.constantFrom(...places), value, ({ 0: old, index }, replacement) => {
      const text = record.slice(0, index) + JSON.stringify(replacement) + record.slice(index + old.length);
      try {
        expect(verify(text)).toHaveProperty("valid");
      } catch (error) {
        if (!(error instanceof RecordError)) throw error;
      }
    }),
    { seed: 1, numRuns: 600 },
  );
});

test("scripted dice and unpaid winners are named as open points, and impossible dice are caught", () => {
  const game = table({ scripts: [[3, 6, 6, 4]] });
  for (const name of ["Ada", "Ben"]) game.join(name);
  game.send({ type: "start" });
  game.playOn();
  const text = formatRecord(game.record());

  expect(verify(text)).toEqual({
    valid: true,
    fairMoves: 4,
    scriptedMoves: 4,
    caveats: [
      "Ada's dice were scripted by the game's creator, and can't be checked.",
      "The winners had not been paid when this record was made.",
    ],
  });
  expect(verify(text.replace('"dice":[3]', '"dice":[7]')).fault.message).toBe(
    "This game's dice can't show [7].",
  );
});

test("every honest game verifies, through joins, leaves, evictions, outages, ties, bots and house rules", () => {
  const name = fc.constantFrom("Ada", "Ben", "Cleo", "Dev");
  const send = (command, options) => (game) => game.send(command, options);
  const step = fc.oneof(
    { weight: 10, arbitrary: name.map((each) => (game) => game.join(each)) },
    { weight: 30, arbitrary: name.map((each) => (game) => game.roll(each.toLowerCase())) },
    { weight: 6, arbitrary: fc.constant(send({ type: "start" })) },
    { weight: 3, arbitrary: fc.constant(send({ type: "addBot" })) },
    name.map((each) => send({ type: "leave", playerId: each.toLowerCase() })),
    fc.constantFrom(70_000, 119_000, 2_000_000).map((afterMs) => send({ type: "tick" }, { afterMs })),
    fc.constant(send({ type: "tick" }, { afterMs: 500_000, afterOutage: true })),
  );
  const house = { prizeTable: undefined, rules: moveRules({ rollAgain: true, thirdInARow: "backToStart" }) };
  const kind = fc.constantFrom(
    { mode: "lockstep" },
    { mode: "turnBased" },
    { campaignId: "spring", botsAfterMs: 1500 },
    { ...house, scripts: [[], [6, 6, 6, 2, 6], [6, 1, 4]] },
    { ...house, mode: "turnBased", tableRules: { bump: true, playForPlaces: true } },
  );
  const options = fc.record({
    kind,
    quick: fc.boolean(),
    autoStartPlayers: fc.constantFrom(0, 3),
    seed: fc.stringMatching(/^[0-9a-f]{64}$/),
  });

  fc.assert(
    fc.property(
      options,
      fc.array(step, { size: "medium" }),
      fc.boolean(),
      ({ kind, ...given }, steps, playsOn) => {
        const game = table({ ...kind, ...given });
        for (const take of steps) take(game);
        if (playsOn && !kind.scripts) game.playOn();
        game.send({ type: "cancel", operatorId: "olga", reason: "Closing time" });
        game.pay();

        expect(verify(formatRecord(game.record())).fault).toBeUndefined();
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
