import { proto } from "@ladders/client/web";
import { expect, test } from "vitest";
import { endingOf, outcomeOf } from "./describe-result.js";
import "../language/testing/speak-english.js";

/** An ended game, whose seats are given as `id: state`. A name is its id without the digits. */
function ended(states, fields = {}) {
  const winnerIds = Object.keys(states).filter((id) => states[id] === "WON");
  return proto.Game.fromJSON({
    status: winnerIds.length > 0 ? "GAME_STATUS_FINISHED" : "GAME_STATUS_ABANDONED",
    seats: Object.entries(states).map(([playerId, state]) => ({
      playerId,
      name: playerId.replace(/\d/, ""),
      state: `SEAT_STATE_${state}`,
    })),
    winnerIds,
    ...fields,
  });
}

/** For each seat, and then for a spectator. */
const outcomesOf = (game) => [...game.seats, undefined].map((seat) => outcomeOf(game, seat?.playerId));

test("a loss is called one, and namesakes are told apart", () => {
  expect(outcomesOf(ended({ Dana1: "WAITING", Dana2: "WON", Ben: "EVICTED", Cleo: "LEFT" }))).toEqual([
    "You lost. Dana (2) wins.",
    "You win!",
    "Your time ran out. Dana (2) wins.",
    "You left. Dana (2) wins.",
    "Dana (2) wins!",
  ]);
});

test("so are a tie and a place", () => {
  expect(outcomesOf(ended({ Ada: "WON", Ben: "WON", Cleo: "WAITING" }))).toEqual([
    "You tie with Ben!",
    "You tie with Ada!",
    "You lost. Ada and Ben tie.",
    "Ada and Ben tie!",
  ]);
  expect(outcomeOf(ended({ Ada: "WON", Ben: "WAITING" }, { places: ["Ada", "Ben"] }), "Ben")).toBe(
    "You came 2nd. Ada wins.",
  );
});

test("long names are cut short or counted, and stay apart", () => {
  const [one, other] = ["Alexandra Montgomery", "Alexandra Montgomerie"];

  expect(outcomesOf(ended({ [one]: "WON", [other]: "WON" }))).toEqual([
    "You tie with Alexandra Montgom… (2)!",
    "You tie with Alexandra Montgom… (1)!",
    "2 players tie!",
  ]);
});

test("a clock is blamed only if it ended the game", () => {
  const evicted = (playerId) => ({ event: { $case: "playerEvicted", value: { playerId } } });
  const events = [evicted("Ada"), {}, evicted("Ben"), evicted("Cleo"), {}];
  const deserted = ended({ Ada: "EVICTED", Ben: "EVICTED", Cleo: "EVICTED" });
  const cancelled = ended({ Ada: "WAITING", Ben: "EVICTED" }, { abandonReason: "closing time" });

  expect(endingOf(deserted, events, "Ben")).toMatch(/^You didn't roll in time/);
  expect(endingOf(deserted, events, "Ada")).toBe("Ben and Cleo ran out of time, and nobody is left.");
  expect(endingOf(cancelled, events, "Ben")).toBe("Closing time.");
});
