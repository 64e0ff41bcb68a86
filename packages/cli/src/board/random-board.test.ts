import { moveRules } from "@ladders/rules";
import { expect, test } from "vitest";
import { randomBoard } from "./random-board.js";

test.each([
  ["--seed must have at most", "s".repeat(129), {}, {}],
  ["--snakes must be", "a", { size: 10, snakeCount: 5 }, {}],
  ["--ladders must be", "a", { size: 10, snakeCount: 4, ladderCount: 2 }, {}],
  ["--overshoot can't be BOUNCE", "a", { size: 4 }, { overshoot: "bounce" }],
  ["these options gave no board", "a", { size: 10, snakeCount: 4, ladderCount: 0 }, { diceFaces: 1 }],
])("a refusal names the flag: %s", (start, seed, spec, rules) => {
  expect(() => randomBoard(seed, spec, moveRules(rules))).toThrow(new RegExp(`^${start}`));
});
