import { expect, test } from "vitest";
import { areStandardRules, checkMoveRules, moveRules, STANDARD_RULES } from "./move-rules.js";

test("house rules that are off leave no trace", () => {
  const off = { rollAgain: false, thirdInARow: undefined, entryRolls: [] };

  expect(moveRules(off)).toStrictEqual({ overshoot: "stay", singleJump: false, diceCount: 1, diceFaces: 6 });
  expect(areStandardRules({ ...STANDARD_RULES, ...off })).toBe(true);
});

test.each([{ rollAgain: true }, { thirdInARow: "endMove" }, { entryRolls: [6] }])(
  "%j isn't standard",
  (given) => {
    expect(areStandardRules(moveRules(given))).toBe(false);
  },
);

test("entry rolls are the same in any order, and however often they are named", () => {
  expect(moveRules({ entryRolls: [12, 6, 2, 6] }).entryRolls).toEqual([2, 6, 12]);
});

test.each([
  [{ rollAgain: true, diceFaces: 1 }, "rules.roll_again needs dice of 2 or more faces"],
  [{ thirdInARow: "endMove" }, "rules.third_in_a_row needs the roll-again rule"],
  [
    { rollAgain: true, thirdInARow: "start" },
    "rules.third_in_a_row must be one of backToStart, cancelMove, endMove",
  ],
  [{ entryRolls: [1, 7] }, "rules.entry_rolls must be from 1 to 6, not 7"],
  [{ entryRolls: [1], diceCount: 2 }, "rules.entry_rolls must be from 2 to 12, not 1"],
  [{ entryRolls: [1.5] }, "rules.entry_rolls must be from 1 to 6, not 1.5"],
])("%j is refused", (given, message) => {
  expect(() => checkMoveRules(moveRules(given))).toThrow(message);
});
