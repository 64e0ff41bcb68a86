import { proto } from "@ladders/client";
import { GAME_STATUSES, SEAT_STATES } from "@ladders/contracts";
import { expect, test } from "vitest";
import { describeNamesake, describeStatus } from "./describe.js";

/** What a player, "a", "b" or "c", reads of a game between two Danas and Cleo, whose seats are in these states. */
function status(playerId, states, changes = {}) {
  const seats = states.split(" ").map((state, index) => ({
    playerId: "abc"[index],
    name: ["Dana", "Dana", "Cleo"][index],
    state: SEAT_STATES[state],
    moves: state === "toRoll" ? 0 : 2,
  }));
  const winnerIds = seats.filter(({ state }) => state === SEAT_STATES.won).map((seat) => seat.playerId);
  const game = proto.Game.fromPartial({
    status: GAME_STATUSES.finished,
    practiceReason: "Practice",
    seats,
    winnerIds,
    ...changes,
  });
  return describeStatus(game, { playerId, isManual: true, keys: "" }, 0).join(" ");
}

test.for([
  ["a", "won waiting waiting", "Dana (1) won in 2 moves. You win!"],
  ["b", "won waiting waiting", "Dana (1) won in 2 moves. You lost."],
  ["b", "won evicted waiting", "Dana (1) won in 2 moves. Your time ran out."],
  ["b", "won won waiting", "Dana (1) and Dana (2) won in 2 moves. You tie with Dana (1)!"],
  [undefined, "won waiting won", "Dana (1) and Cleo won in 2 moves. It is a tie."],
  [undefined, "waiting waiting won", "Cleo won in 2 moves."],
])("to %s, the end with %s reads: %s", ([playerId, states, text]) => {
  expect(status(playerId, states)).toBe(`${text} Practice.`);
});

test("only a namesake is told which player they are", () => {
  const seats = ["Dana", "Dana", "Cleo"].map((name, index) => ({ playerId: "abc"[index], name }));
  const game = proto.Game.fromPartial({ seats });

  const told = ["b", "c", undefined].map((playerId) => describeNamesake(game, { playerId }));
  expect(told).toEqual([["You are Dana (2)."], [], []]);
});

test("a place is no loss", () => {
  expect(status("c", "won waiting waiting", { places: ["a", "c"] })).toContain("You came 2nd.");
});

test("the last player, whose time runs out, is told so", () => {
  expect(status("a", "evicted left left", { status: GAME_STATUSES.abandoned })).toMatch(
    /Your time ran out\.$/,
  );
});

test("the move doesn't count back while a latecomer catches up", () => {
  const lateJoin = { status: GAME_STATUSES.running, round: 1 };

  expect(status("a", "frozen toRoll frozen", lateJoin)).toBe("Move 3: waiting for Dana (2).");
  expect(status("b", "frozen toRoll frozen", lateJoin)).toMatch(/^Move 3: press Enter to roll and catch up/);
});
