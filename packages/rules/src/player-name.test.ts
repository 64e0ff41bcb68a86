import { expect, test } from "vitest";
import { holdsEmailAddress, nameProblem } from "./player-name.js";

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

test.each([
  "ada@example.com",
  "samlp|shop|Ada.King+ladders@mail.example.co.uk",
  "https://id.example.com/users/ada%40example.com",
  "ada＠example.com",
  "ada @ example.com",
  "李雷@例子.中国",
])("%s holds an e-mail address", (text) => {
  expect(holdsEmailAddress(text)).toBe(true);
});

test.each(["auth0|123", "Xy7Qz@clients", "@ada.king", "M@x", "https://id.example.com/users/7"])(
  "%s holds no e-mail address",
  (text) => {
    expect(holdsEmailAddress(text)).toBe(false);
  },
);
