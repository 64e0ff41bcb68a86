import { expect, test } from "vitest";
import { formatCountdown } from "./countdown.js";

test.for([
  [120_000, "2:00"],
  [59_001, "1:00"],
  [1, "0:01"],
  [0, "0:00"],
  [-5000, "0:00"],
  [3_600_000, "60:00"],
])("%i ms left shows as %s", ([remainingMs, shown]) => {
  expect(formatCountdown(remainingMs)).toBe(shown);
});
