import { proto } from "@ladders/client/web";
import { roundOf } from "@ladders/contracts";
import { expect, test } from "vitest";
import { deadlineFor, describeSeat, headlineOf, whyNoSeat } from "./describe-seat.js";
import "../language/testing/speak-english.js";

/** A game in round 2, whose seats are given as `name: [state, moves]`. */
function running(seats, fields = {}) {
  return proto.Game.fromJSON({
    status: "GAME_STATUS_RUNNING",
    round: 2,
    seats: Object.entries(seats).map(([name, [state, moves]]) => ({
      playerId: name,
      name,
      state: `SEAT_STATE_${state}`,
      moves,
    })),
    ...fields,
  });
}

const labelsOf = (game) => game.seats.map((seat) => describeSeat(seat, game).label);
const headlinesOf = (game) => [...game.seats, undefined].map((seat) => headlineOf(game, seat));

test("in a turn-based game, those who have had their turn are told from those who wait for it", () => {
  const game = running(
    { Ada: ["WAITING", 2], Ben: ["TO_ROLL", 1], Cleo: ["WAITING", 1] },
    { mode: "GAME_MODE_TURN_BASED" },
  );

  expect(labelsOf(game)).toEqual(["Rolled", "To roll", "Waiting"]);
  expect(headlinesOf(game)).toEqual(["It's Ben's turn", "Your roll", "It's Ben's turn", "It's Ben's turn"]);
});

test("a player sees their own clock, or that of whoever they wait for, and none once they are out", () => {
  const game = running({
    Ada: ["TO_ROLL", 1],
    Ben: ["TO_ROLL", 1],
    Cleo: ["WAITING", 2],
    Dev: ["EVICTED", 0],
  });
  game.seats[0].deadline = new Date(1);
  game.seats[1].deadline = new Date(2);

  expect(game.seats.map((seat) => deadlineFor(game, seat)?.getTime())).toEqual([1, 2, 1, undefined]);
});

test("during a catch-up everybody is told for whom", () => {
  const game = running({ Ada: ["FROZEN", 2], Ben: ["TO_ROLL", 1], Cleo: ["TO_ROLL", 1] });

  expect(labelsOf(game)).toEqual(["Frozen", "Catching up", "Catching up"]);
  expect(new Set(headlinesOf(game))).toEqual(
    new Set([
      "Frozen for Ben and Cleo to catch up",
      "Your roll: catch up with the others",
      "Waiting for Ben and Cleo to catch up",
    ]),
  );
});

test("in the last round the winner waits, the others finish it, and those who are out watch", () => {
  const game = running(
    { Ada: ["WON", 2], Ben: ["TO_ROLL", 1], Cleo: ["EVICTED", 0], Dev: ["LEFT", 1] },
    { winnerIds: ["ada"] },
  );

  expect(labelsOf(game)).toEqual(["Winner", "To roll", "Timed out", "Left"]);
  expect(headlinesOf(game)).toEqual([
    "You're home! The others finish the round",
    "Somebody's home: your last roll",
    "Your time ran out",
    "You left",
    "Waiting for Ben",
  ]);
});

test("in a game for places, those who are home have theirs and the others play on", () => {
  const game = running(
    { Ada: ["WON", 1], Ben: ["WAITING", 2], Cleo: ["TO_ROLL", 1] },
    { mode: "GAME_MODE_TURN_BASED", winnerIds: ["Ada"], places: ["Ada", "Ben"] },
  );

  expect(labelsOf(game)).toEqual(["Winner", "2nd", "To roll"]);
  expect(headlinesOf(game)).toEqual([
    "You came 1st! The others play on",
    "You came 2nd! The others play on",
    "Your roll",
    "It's Cleo's turn",
  ]);
});

test("the round doesn't count back while a latecomer catches up", () => {
  const late = { Cleo: ["TO_ROLL", 0] };

  expect(roundOf(running({ Ada: ["FROZEN", 2], Ben: ["FROZEN", 2], ...late }, { round: 1 }))).toBe(3);
  expect(roundOf(running({ Ada: ["FROZEN", 2], Ben: ["FROZEN", 1], ...late }, { round: 1 }))).toBe(2);
});

test("a visitor is told why there is no seat", () => {
  const seat = ["TO_ROLL", 1];

  expect(whyNoSeat(running({ a: seat, b: seat, c: seat, d: seat, e: seat }))).toBe("Every seat is taken.");
  expect(whyNoSeat(running({ a: seat }, { mode: "GAME_MODE_TURN_BASED" }))).toContain("after its start");
  expect(whyNoSeat(running({ a: ["WAITING", 3] }))).toContain("a third move");
  expect(whyNoSeat(running({ a: ["WON", 2] }))).toContain("already home");
});
