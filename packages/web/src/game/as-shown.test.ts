import { proto } from "@ladders/client/web";
import { expect, test } from "vitest";
import { asShown } from "./as-shown.js";
import { describeSeat } from "./describe-seat.js";
import "../language/testing/speak-english.js";

const game = proto.Game.fromJSON({
  status: "GAME_STATUS_FINISHED",
  round: 9,
  turnTimeout: { seconds: 60 },
  winnerIds: ["ada"],
  places: ["ada", "ben", "cleo"],
  seats: [
    { playerId: "ada", state: "SEAT_STATE_WON", moves: 7 },
    { playerId: "ben", state: "SEAT_STATE_WAITING", moves: 9 },
    { playerId: "cleo", state: "SEAT_STATE_WAITING", moves: 8 },
  ],
});

function labelsWhileMoving(...playerIds) {
  const shown = asShown(
    game,
    playerIds.map((playerId) => ({ move: { playerId } })),
  );
  return shown.seats.map((seat) => describeSeat(seat, shown).label);
}

test("a place waits for its piece, and the last place for the one before it", () => {
  expect(labelsWhileMoving("ben")).toEqual(["Winner", "Rolled", "Waiting"]);
  expect(labelsWhileMoving()).toEqual(["Winner", "2nd", "3rd"]);
});
