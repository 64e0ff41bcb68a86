import { expect, test } from "vitest";
import { nameProblem } from "./player-name.js";

test.each(["A", "Mary Ann", "José", "李雷", "007", "مريم", "👩‍👩‍👧", "<b>", "🐍".repeat(40)])(
  "%s is a name",
  (name) => {
    expect(nameProblem(name)).toBeUndefined();
  },
);

test.each(["", "   ", "a".repeat(41)])("%j has the wrong length for a name", (name) => {
  expect(nameProblem(name)).toMatch(/1 to 40 characters/);
});

test.each([
  ["a line break", "a\nb"],
  ["a terminal escape", "\u001b[2Ja"],
  ["a C1 control", "a\u009b"],
  ["a line separator", "a\u2028b"],
  ["a change of direction", "a\u202eb"],
  ["half of a surrogate pair", "a\ud83d"],
])("a name with %s is refused", (_, name) => {
  expect(nameProblem(name)).toMatch(/control characters/);
});
