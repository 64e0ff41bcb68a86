import { expect, test } from "vitest";
import { rollChances } from "./roll-chances.js";

test("two dice show 7 six times as often as 2", () => {
  expect(rollChances({ diceCount: 2, diceFaces: 6 })).toEqual(
    [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways) => ways / 36),
  );
});
