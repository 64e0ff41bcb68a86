import { expect, test } from "vitest";
import { describeVerdict } from "./dice-check.js";
import "../language/testing/speak-english.js";

test("a fault is shown as it was found", () => {
  const fault = {
    check: "dice",
    sequence: 7,
    message: "In Ben's move 2, dice[0] is 5, but the seed gives 6.",
  };

  expect(describeVerdict({ valid: false, fault }, [])).toEqual({
    title: "This game doesn't check out.",
    detail: fault.message,
  });
});

test("scripted dice aren't said to have been checked", () => {
  expect(describeVerdict({ valid: true, fairMoves: 0, scriptedMoves: 4 }, ["They were scripted."])).toEqual({
    title: "The moves check out.",
    detail: "This browser replayed the game by the rules. They were scripted.",
  });
});
