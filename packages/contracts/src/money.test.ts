import { expect, it } from "vitest";
import { formatMoney, labelMoney } from "./money.js";

it.each([
  [101_000, "USD", "$1,010"],
  [-250, "EUR", "-€2.50"],
  [-0, "USD", "$0"],
  [500, "JPY", "¥500"],
  [1250, "KWD", "KWD\u00a01.250"],
  [1000, "CAD", "CA$10"],
  [1000, "PLAY", "$10"],
  [Number.MAX_SAFE_INTEGER, "USD", "$90,071,992,547,409.91"],
  // Intl alone would take these for whole dinars and leks.
  [1500, "IQD", "IQD\u00a01.500"],
  [150, "ALL", "ALL\u00a01.50"],
])("writes %d of %s as %s", (cents, currency, text) => {
  expect(formatMoney(cents, currency)).toBe(text);
});

it("labels play money, and only that", () => {
  expect([labelMoney(1000, "PLAY"), labelMoney(1000, "USD")]).toEqual(["$10 in play money", "$10"]);
});
