import { proto } from "@ladders/client/web";
import { expect, test } from "vitest";
import { mostUrgentReminder } from "./describe-reminder.js";
import "../language/testing/speak-english.js";

function followed(status, state, { deadline = undefined, isConnected = true, ...fields } = {}) {
  const seats = [{ playerId: "ada", state: `SEAT_STATE_${state}`, moves: 1, deadline }];
  const game = proto.Game.fromJSON({ status: `GAME_STATUS_${status}`, seats, ...fields });
  return { log: { game }, isConnected };
}

test.for([
  ["You're seated at a table", followed("LOBBY", "WAITING")],
  ["Starting in", followed("LOBBY", "WAITING", { autoStartTime: new Date(1) })],
  ["It's your roll", followed("RUNNING", "TO_ROLL")],
  ["Your game is under way", followed("RUNNING", "FROZEN")],
  ["Not connected", followed("RUNNING", "WAITING", { isConnected: false })],
  [
    "Not connected. Your clock runs on:",
    followed("RUNNING", "TO_ROLL", { isConnected: false, deadline: new Date(1) }),
  ],
  ["Your time ran out", followed("RUNNING", "EVICTED")],
  ["Your game has ended", followed("FINISHED", "WON")],
  [undefined, followed("RUNNING", "LEFT")],
])("a player who looks elsewhere reads: %s", ([sentence, game]) => {
  expect(mostUrgentReminder([game], "ada")?.sentence).toBe(sentence);
});

test("of several games, the one whose clock ends first is named", () => {
  const toRollBy = (ms) => followed("RUNNING", "TO_ROLL", { deadline: new Date(ms) });
  const games = [followed("LOBBY", "WAITING"), toRollBy(9000), toRollBy(5000), toRollBy(7000)];

  expect(mostUrgentReminder(games, "ada").log).toBe(games[2].log);
});
