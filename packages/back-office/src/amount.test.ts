import { expect, it } from "vitest";
import { formatAverage, readAmount } from "./amount.js";

it.each([
  ["10.5", "USD", 1050],
  ["-0.07", "PLAY", -7],
  ["500", "JPY", 500],
  ["1.25", "KWD", 1250],
])("reads %s in %s as %d", (text, currency, cents) => {
  expect(readAmount(text, currency)).toBe(cents);
});

it.each([
  ["1.000", "EUR", "at most two decimals"],
  ["1,50", "EUR", "no symbol or comma"],
  ["5.00", "JPY", "no decimals"],
  ["", "USD", "must be a number"],
])("refuses %j in %s", (text, currency, message) => {
  expect(() => readAmount(text, currency)).toThrow(message);
});

it("writes an average with its currency's decimals", () => {
  expect([formatAverage(1000, "USD"), formatAverage(1234.4, "JPY"), formatAverage(0.256, "JPY", 2)]).toEqual([
    "$10.00",
    "¥1,234",
    "¥0.26",
  ]);
});
